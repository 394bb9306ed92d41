# Model-written and model-labelled.
- text: "Bonjour, serait-il possible d'avoir une estimation pour un cadre ?"
  task: "devis"
  slots: {}
- text: "Je souhaiterais faire encadrer une lithographie, 50 cm de large sur 70 cm de haut."
  task: "devis"
  slots: {"oeuvre": "une lithographie", "largeur": 50, "hauteur": 70}
- text: "bjr c combien pour encadrer un maillot de foot"
  task: "devis"
  slots: {"oeuvre": "un maillot de foot"}
- text: "Devis svp pour un cadre alu avec verre antireflet, budget 150 €"
  task: "devis"
  slots: {"baguette": "alu", "antireflet": true, "budget": 150}
- text: "Il me faudrait le tarif d'un encadrement doré. Vous pouvez me répondre à h.roussel@example.com"
  task: "devis"
  slots: {"baguette": "doree", "email": "h.roussel@example.com"}
- text: "Quelqu'un pourrait passer accrocher six tableaux mercredi vers 10h30 ?"
  task: "accrochage"
  slots: {"nombre": 6, "jour": "2027-03-10", "heure": "10:30"}
- text: "jai des cadres a mettre au mur et pas de perceuse vous vous deplacez ?"
  task: "accrochage"
  slots: {}
- text: "Madame, Monsieur, nous venons d'emménager et souhaiterions faire poser 12 cadres le 2 avril. Bien cordialement."
  task: "accrochage"
  slots: {"nombre": 12, "jour": "2027-04-02"}
- text: "Accrochage après-demain au 27 boulevard Guist'hau, c'est jouable ?"
  task: "accrochage"
  slots: {"jour": "2027-03-10", "adresse": "27 boulevard Guist'hau"}
- text: "Il vous reste trois places au stage de perfectionnement du samedi 27 mars ?"
  task: "stage"
  slots: {"places": 3, "niveau": "perfectionnement", "jour": "2027-03-27"}
- text: "Coucou ! Ça me tenterait bien de suivre un de vos cours"
  task: "stage"
  slots: {}
- text: "Bonjour, je m'appelle Yasmine Belkacem et je souhaite participer au stage découverte"
  task: "stage"
  slots: {"nom": "Yasmine Belkacem", "niveau": "initiation"}
- text: "inscription stage debutant 2 pers le 17/04"
  task: "stage"
  slots: {"niveau": "initiation", "places": 2, "jour": "2027-04-17"}
- text: "Vous faites les photos d'identité pour le passeport ?"
  task: null
- text: "il va pleuvoir demain a nantes ?"
  task: null
- before:
    - "Je voudrais un devis pour un encadrement"
  text: "C'est une carte marine ancienne"
  task: "devis"
  slots: {"oeuvre": "une carte marine ancienne"}
- before:
    - "Je voudrais un devis pour un encadrement"
  text: "photo de mariage"
  task: "devis"
  slots: {"oeuvre": "photo de mariage"}
- before:
    - "Je voudrais un devis pour un encadrement"
    - edit: {"oeuvre": "une gravure"}
  text: "42,5"
  task: "devis"
  slots: {"largeur": 42.5}
- before:
    - "Je voudrais un devis pour un encadrement"
    - edit: {"oeuvre": "une gravure"}
  text: "Elle fait 1m20 de large et 80 cm de haut"
  task: "devis"
  slots: {"largeur": 120, "hauteur": 80}
- before:
    - "Je voudrais un devis pour un encadrement"
    - edit: {"oeuvre": "une gravure"}
    - edit: {"largeur": 30}
  text: "Septante-cinq centimètres"
  task: "devis"
  slots: {"hauteur": 75}
- before:
    - "Je voudrais un devis pour un encadrement"
    - edit: {"oeuvre": "une gravure"}
    - edit: {"largeur": 30}
  text: "297 mm"
  task: "devis"
  slots: {"hauteur": 29.7}
- before:
    - "Je voudrais un devis pour un encadrement"
    - edit: {"oeuvre": "une gravure"}
    - edit: {"largeur": 30}
    - edit: {"hauteur": 45}
  text: "Plutôt quelque chose en métal, et sans antireflet"
  task: "devis"
  slots: {"baguette": "alu", "antireflet": false}
- before:
    - "Je voudrais un devis pour un encadrement"
    - edit: {"oeuvre": "une gravure"}
    - edit: {"largeur": 30}
    - edit: {"hauteur": 45}
  text: "la doree"
  task: "devis"
  slots: {"baguette": "doree"}
- before:
    - "Je voudrais un devis pour un encadrement"
    - edit: {"oeuvre": "une gravure"}
    - edit: {"largeur": 30}
    - edit: {"hauteur": 45}
    - edit: {"baguette": "chene"}
  text: "Non, ce n'est pas la peine"
  task: "devis"
  slots: {"antireflet": false}
- before:
    - "Je voudrais un devis pour un encadrement"
    - edit: {"oeuvre": "une gravure"}
    - edit: {"largeur": 30}
    - edit: {"hauteur": 45}
    - edit: {"baguette": "chene"}
    - edit: {"antireflet": true}
  text: "Je ne voudrais pas dépasser quatre-vingt-dix euros"
  task: "devis"
  slots: {"budget": 90}
- before:
    - "Je voudrais un devis pour un encadrement"
    - edit: {"oeuvre": "une gravure"}
    - edit: {"largeur": 30}
    - edit: {"hauteur": 45}
    - edit: {"baguette": "chene"}
    - edit: {"antireflet": true}
    - edit: {"budget": 120}
  text: "mon mail c gwen.lebris44@example.fr"
  task: "devis"
  slots: {"email": "gwen.lebris44@example.fr"}
- before:
    - "J'aimerais faire accrocher des tableaux chez moi"
  text: "Il y en a onze en tout"
  task: "accrochage"
  slots: {"nombre": 11}
- before:
    - "J'aimerais faire accrocher des tableaux chez moi"
    - edit: {"nombre": 4}
  text: "J'habite au 14 bis rue des Hauts-Pavés, 44000 Nantes"
  task: "accrochage"
  slots: {"adresse": "14 bis rue des Hauts-Pavés, 44000 Nantes"}
- before:
    - "J'aimerais faire accrocher des tableaux chez moi"
    - edit: {"nombre": 4}
    - edit: {"adresse": "3 rue Kervégan, Nantes"}
  text: "Vendredi en fin de matinée, disons 11h15"
  task: "accrochage"
  slots: {"jour": "2027-03-12", "heure": "11:15"}
- before:
    - "J'aimerais faire accrocher des tableaux chez moi"
    - edit: {"nombre": 4}
    - edit: {"adresse": "3 rue Kervégan, Nantes"}
  text: "Le 1er avril, si vous pouvez"
  task: "accrochage"
  slots: {"jour": "2027-04-01"}
- before:
    - "J'aimerais faire accrocher des tableaux chez moi"
    - edit: {"nombre": 4}
    - edit: {"adresse": "3 rue Kervégan, Nantes"}
    - edit: {"jour": "2027-03-18"}
  text: "À trois heures et quart de l'après-midi"
  task: "accrochage"
  slots: {"heure": "15:15"}
- before:
    - "J'aimerais faire accrocher des tableaux chez moi"
    - edit: {"nombre": 4}
    - edit: {"adresse": "3 rue Kervégan, Nantes"}
    - edit: {"jour": "2027-03-18"}
    - edit: {"heure": "14:00"}
  text: "06.39.98.47.15"
  task: "accrochage"
  slots: {"telephone": "+33639984715"}
- before:
    - "Je veux m'inscrire à un stage"
  text: "Je suis une grande débutante"
  task: "stage"
  slots: {"niveau": "initiation"}
- before:
    - "Je veux m'inscrire à un stage"
    - edit: {"niveau": "initiation"}
    - edit: {"jour": "2027-03-20"}
  text: "Juste une, pour moi"
  task: "stage"
  slots: {"places": 1}
- before:
    - "Je veux m'inscrire à un stage"
    - edit: {"niveau": "initiation"}
    - edit: {"jour": "2027-03-20"}
    - edit: {"places": 2}
  text: "Mettez ça au nom de Jean-Baptiste Le Goff, merci"
  task: "stage"
  slots: {"nom": "Jean-Baptiste Le Goff"}
- before:
    - "Je voudrais un devis pour un encadrement"
    - edit: {"oeuvre": "une gravure"}
    - edit: {"largeur": 30}
    - edit: {"hauteur": 45}
  text: "Attendez, j'ai remesuré : la largeur c'est 32 cm"
  task: "devis"
  slots: {"largeur": 32}
- before:
    - "Je voudrais un devis pour un encadrement"
    - edit: {"oeuvre": "une gravure"}
    - edit: {"largeur": 30}
    - edit: {"hauteur": 45}
    - edit: {"baguette": "chene"}
    - edit: {"antireflet": true}
  text: "Finalement pas de chêne, je préfère du noir"
  task: "devis"
  slots: {"baguette": "noire"}
- before:
    - "Je voudrais un devis pour un encadrement"
    - edit: {"oeuvre": "une gravure"}
    - edit: {"largeur": 30}
    - edit: {"hauteur": 45}
    - edit: {"baguette": "chene"}
    - edit: {"antireflet": true}
    - edit: {"budget": 120}
    - edit: {"email": "luc.perrin@example.fr"}
  text: "jme suis trompé de mail cest l.perrin@example.org"
  task: "devis"
  slots: {"email": "l.perrin@example.org"}
- before:
    - "J'aimerais faire accrocher des tableaux chez moi"
    - edit: {"nombre": 4}
    - edit: {"adresse": "3 rue Kervégan, Nantes"}
    - edit: {"jour": "2027-03-18"}
    - edit: {"heure": "14:00"}
  text: "Pardon, 16h et non 14h"
  task: "accrochage"
  slots: {"heure": "16:00"}
- before:
    - "J'aimerais faire accrocher des tableaux chez moi"
    - edit: {"nombre": 4}
    - edit: {"adresse": "3 rue Kervégan, Nantes"}
    - edit: {"jour": "2027-03-18"}
  text: "ah non pas le 18, le 19"
  task: "accrochage"
  slots: {"jour": "2027-03-19"}
- before:
    - "J'aimerais faire accrocher des tableaux chez moi"
    - edit: {"nombre": 4}
    - edit: {"adresse": "3 rue Kervégan, Nantes"}
    - edit: {"jour": "2027-03-18"}
    - edit: {"heure": "14:00"}
    - edit: {"telephone": "+33639981020"}
  text: "On peut décaler d'une demi-heure plus tard ?"
  task: "accrochage"
  slots: {"heure": "14:30"}
- before:
    - "Je veux m'inscrire à un stage"
    - edit: {"niveau": "initiation"}
    - edit: {"jour": "2027-03-20"}
    - edit: {"places": 2}
  text: "En fait ma sœur vient aussi, donc on sera trois"
  task: "stage"
  slots: {"places": 3}
- before:
    - "Je veux m'inscrire à un stage"
    - edit: {"niveau": "initiation"}
    - edit: {"jour": "2027-03-20"}
    - edit: {"places": 2}
    - edit: {"nom": "Anne Morel"}
  text: "Le nom c'est Anne Maurel, pas Morel"
  task: "stage"
  slots: {"nom": "Anne Maurel"}
- before:
    - "Je voudrais un devis pour un encadrement"
    - edit: {"oeuvre": "une gravure"}
    - edit: {"largeur": 30}
    - edit: {"hauteur": 45}
    - edit: {"baguette": "chene"}
    - edit: {"antireflet": true}
    - edit: {"budget": 120}
    - edit: {"email": "luc.perrin@example.fr"}
  text: "Tout est bon, vous pouvez envoyer"
  task: "devis"
  then: "confirmed"
- before:
    - "J'aimerais faire accrocher des tableaux chez moi"
    - edit: {"nombre": 4}
    - edit: {"adresse": "3 rue Kervégan, Nantes"}
    - edit: {"jour": "2027-03-18"}
    - edit: {"heure": "14:00"}
    - edit: {"telephone": "+33639981020"}
  text: "ouais nickel"
  task: "accrochage"
  then: "confirmed"
- before:
    - "Je veux m'inscrire à un stage"
    - edit: {"niveau": "initiation"}
    - edit: {"jour": "2027-03-20"}
    - edit: {"places": 2}
    - edit: {"nom": "Anne Morel"}
  text: "Oui, mais plutôt le 27 mars"
  task: "stage"
  slots: {"jour": "2027-03-27"}
- before:
    - "Je voudrais un devis pour un encadrement"
    - edit: {"oeuvre": "une gravure"}
    - edit: {"largeur": 30}
    - edit: {"hauteur": 45}
    - edit: {"baguette": "chene"}
    - edit: {"antireflet": true}
  text: "Laissez tomber, je vais me débrouiller autrement"
  task: null
- before:
    - "J'aimerais faire accrocher des tableaux chez moi"
    - edit: {"nombre": 4}
    - edit: {"adresse": "3 rue Kervégan, Nantes"}
    - edit: {"jour": "2027-03-18"}
    - edit: {"heure": "14:00"}
    - edit: {"telephone": "+33639981020"}
  text: "Est-ce que vous acceptez les chèques ?"
  task: "accrochage"
- before:
    - "Je voudrais un devis pour un encadrement"
    - edit: {"oeuvre": "une gravure"}
    - edit: {"largeur": 30}
  text: "Deux secondes, je vais chercher mon mètre"
  task: "devis"
- before:
    - "Je veux m'inscrire à un stage"
    - edit: {"niveau": "initiation"}
    - edit: {"jour": "2027-03-20"}
    - edit: {"places": 2}
    - edit: {"nom": "Anne Morel"}
  text: "C'est parfait, je vous remercie !"
  task: "stage"
  then: "confirmed"
