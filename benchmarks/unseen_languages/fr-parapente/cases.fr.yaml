# Model-written and model-labelled.
# Run with --now 2027-03-08T10:00.

- text: "Bonjour, on aimerait voler à trois dimanche, en formule sensations"
  task: "vol"
  slots: {"passagers": 3, "jour": "2027-03-14", "formule": "sensations"}

- text: "dispo pr un bapteme le 27 mars a 14h ?"
  task: "vol"
  slots: {"jour": "2027-03-27", "heure": "14:00"}

- text: "Coucou ! Ça fait des années que j'en rêve, je me lance : je veux voler en tandem avec un moniteur 😊"
  task: "vol"
  slots: {}

- text: "Un vol prestige avec la vidéo le 1er mai, au nom de Thierry Favre"
  task: "vol"
  slots: {"formule": "prestige", "video": true, "jour": "2027-05-01", "nom": "Thierry Favre"}

- text: "Je fais 92 kg et je voudrais réserver un biplace pour demain 10 h 30"
  task: "vol"
  slots: {"poids": 92, "jour": "2027-03-09", "heure": "10:30"}

- text: "resa parapente 4 pers samedi"
  task: "vol"
  slots: {"passagers": 4, "jour": "2027-03-13"}

- text: "Je souhaiterais une carte cadeau de cent cinquante euros."
  task: "cadeau"
  slots: {"montant": 150}

- text: "vous faite des bon cadeau ?"
  task: "cadeau"
  slots: {}

- text: "Bonsoir, un bon cadeau de 95€ pour Élodie Chevalier svp"
  task: "cadeau"
  slots: {"montant": 95, "beneficiaire": "Élodie Chevalier"}

- text: "Je voudrais faire le stage débutant à partir du lundi 19 avril"
  task: "stage"
  slots: {"niveau": "initiation", "debut": "2027-04-19"}

- text: "Allô, j'aimerais ça suivre des cours pour apprendre à piloter, c'est-tu possible?"
  task: "stage"
  slots: {}

- text: "inscription stage cross, mon mail c yann.lg@example.org"
  task: "stage"
  slots: {"niveau": "cross", "email": "yann.lg@example.org"}

- text: "Vous auriez un parachute de secours à vendre ?"
  task: null

- text: "On voudrait faire du rafting samedi"
  task: null

- text: "tu connais un bon resto a fondue dans le coin"
  task: null

- before:
    - "Je voudrais réserver un vol"
  text: "La plus tranquille, j'ai un peu le vertige"
  task: "vol"
  slots: {"formule": "decouverte"}

- before:
    - "Je voudrais réserver un vol"
  text: "la deuxieme"
  task: "vol"
  slots: {"formule": "sensations"}

- before:
    - "Je voudrais réserver un vol"
    - edit: {"formule": "decouverte"}
  text: "Le samedi 3 avril à dix heures et quart"
  task: "vol"
  slots: {"jour": "2027-04-03", "heure": "10:15"}

- before:
    - "Je voudrais réserver un vol"
    - edit: {"formule": "decouverte"}
  text: "dans trois semaines"
  task: "vol"
  slots: {"jour": "2027-03-29"}

- before:
    - "Je voudrais réserver un vol"
    - edit: {"formule": "decouverte"}
    - edit: {"jour": "2027-03-20"}
  text: "Disons 3 heures de l'après-midi"
  task: "vol"
  slots: {"heure": "15:00"}

- before:
    - "Je voudrais réserver un vol"
    - edit: {"formule": "decouverte"}
    - edit: {"jour": "2027-03-20"}
  text: "9h45"
  task: "vol"
  slots: {"heure": "09:45"}

- before:
    - "Je voudrais réserver un vol"
    - edit: {"formule": "decouverte"}
    - edit: {"jour": "2027-03-20"}
    - edit: {"heure": "11:00"}
  text: "Nous serons cinq, et le plus lourd fait 88 kilos"
  task: "vol"
  slots: {"passagers": 5, "poids": 88}

- before:
    - "Je voudrais réserver un vol"
    - edit: {"formule": "decouverte"}
    - edit: {"jour": "2027-03-20"}
    - edit: {"heure": "11:00"}
  text: "juste moi"
  task: "vol"
  slots: {"passagers": 1}

- before:
    - "Je voudrais réserver un vol"
    - edit: {"formule": "decouverte"}
    - edit: {"jour": "2027-03-20"}
    - edit: {"heure": "11:00"}
    - edit: {"passagers": 2}
  text: "quatre-vingt-dix-sept kilos"
  task: "vol"
  slots: {"poids": 97}

- before:
    - "Je voudrais réserver un vol"
    - edit: {"formule": "decouverte"}
    - edit: {"jour": "2027-03-20"}
    - edit: {"heure": "11:00"}
    - edit: {"passagers": 2}
  text: "Je pèse 64,5"
  task: "vol"
  slots: {"poids": 64.5}

- before:
    - "Je voudrais réserver un vol"
    - edit: {"formule": "decouverte"}
    - edit: {"jour": "2027-03-20"}
    - edit: {"heure": "11:00"}
    - edit: {"passagers": 2}
    - edit: {"poids": 78}
  text: "Non merci, ça ira"
  task: "vol"
  slots: {"video": false}

- before:
    - "Je voudrais réserver un vol"
    - edit: {"formule": "decouverte"}
    - edit: {"jour": "2027-03-20"}
    - edit: {"heure": "11:00"}
    - edit: {"passagers": 2}
    - edit: {"poids": 78}
  text: "Volontiers !"
  task: "vol"
  slots: {"video": true}

- before:
    - "Je voudrais réserver un vol"
    - edit: {"formule": "decouverte"}
    - edit: {"jour": "2027-03-20"}
    - edit: {"heure": "11:00"}
    - edit: {"passagers": 2}
    - edit: {"poids": 78}
    - edit: {"video": true}
  text: "moi c'est karim haddad"
  task: "vol"
  slots: {"nom": "karim haddad"}

- before:
    - "Je voudrais réserver un vol"
    - edit: {"formule": "decouverte"}
    - edit: {"jour": "2027-03-20"}
    - edit: {"heure": "11:00"}
    - edit: {"passagers": 2}
    - edit: {"poids": 78}
    - edit: {"video": true}
  text: "Gaëlle Le Goff, 06 39 98 72 15"
  task: "vol"
  slots: {"nom": "Gaëlle Le Goff", "telephone": "+33639987215"}

- before:
    - "Je voudrais réserver un vol"
    - edit: {"formule": "decouverte"}
    - edit: {"jour": "2027-03-20"}
    - edit: {"heure": "11:00"}
    - edit: {"passagers": 2}
    - edit: {"poids": 78}
    - edit: {"video": true}
    - edit: {"nom": "Léa Martin"}
  text: "Mon natel : +41 79 555 01 34"
  task: "vol"
  slots: {"telephone": "+41795550134"}

- before:
    - "Je voudrais offrir un bon cadeau"
  text: "200 balles"
  task: "cadeau"
  slots: {"montant": 200}

- before:
    - "Je voudrais offrir un bon cadeau"
    - edit: {"montant": 120}
  text: "Elle s'appelle Monique Dupuis"
  task: "cadeau"
  slots: {"beneficiaire": "Monique Dupuis"}

- before:
    - "Je voudrais offrir un bon cadeau"
    - edit: {"montant": 120}
    - edit: {"beneficiaire": "Hugo Blanc"}
  text: "Envoyez-le au 27 avenue du 8 Mai 1945, 73000 Chambéry"
  task: "cadeau"
  slots: {"adresse": "27 avenue du 8 Mai 1945, 73000 Chambéry"}

- before:
    - "Je voudrais offrir un bon cadeau"
    - edit: {"montant": 120}
    - edit: {"beneficiaire": "Hugo Blanc"}
    - edit: {"adresse": "3 rue Carnot à Annecy"}
  text: "marie point collet arobase example point fr"
  task: "cadeau"
  slots: {"email": "marie.collet@example.fr"}

- before:
    - "Je veux m'inscrire à un stage"
    - edit: {"niveau": "initiation"}
    - edit: {"debut": "2027-04-12"}
  text: "Une quinzaine de vols il y a dix ans, rien depuis"
  task: "stage"
  slots: {"experience": "Une quinzaine de vols il y a dix ans, rien depuis"}

- before:
    - "Je voudrais réserver un vol"
    - edit: {"formule": "decouverte"}
    - edit: {"jour": "2027-03-20"}
    - edit: {"heure": "11:00"}
    - edit: {"passagers": 2}
  text: "ah non on sera 3 finalement"
  task: "vol"
  slots: {"passagers": 3}

- before:
    - "Je voudrais réserver un vol"
    - edit: {"formule": "decouverte"}
    - edit: {"jour": "2027-03-20"}
  text: "Excusez-moi, je voulais dire le 21"
  task: "vol"
  slots: {"jour": "2027-03-21"}

- before:
    - "Je voudrais réserver un vol"
    - edit: {"formule": "decouverte"}
    - edit: {"jour": "2027-03-20"}
    - edit: {"heure": "11:00"}
    - edit: {"passagers": 2}
    - edit: {"poids": 78}
    - edit: {"video": true}
    - edit: {"nom": "Léa Martin"}
    - edit: {"telephone": "+33639982040"}
  text: "Enlevez la vidéo, tout compte fait"
  task: "vol"
  slots: {"video": false}

- before:
    - "Je voudrais réserver un vol"
    - edit: {"formule": "decouverte"}
    - edit: {"jour": "2027-03-20"}
    - edit: {"heure": "11:00"}
    - edit: {"passagers": 2}
    - edit: {"poids": 78}
    - edit: {"video": true}
  text: "Est-ce qu'on peut passer sur la formule prestige plutôt que la découverte ?"
  task: "vol"
  slots: {"formule": "prestige"}

- before:
    - "Je voudrais offrir un bon cadeau"
    - edit: {"montant": 120}
    - edit: {"beneficiaire": "Hugo Blanc"}
  text: "monte le bon a 180 euros stp"
  task: "cadeau"
  slots: {"montant": 180}

- before:
    - "Je veux m'inscrire à un stage"
    - edit: {"niveau": "initiation"}
    - edit: {"debut": "2027-04-12"}
  text: "Décalez le début d'une semaine, je ne suis pas libre avant"
  task: "stage"
  slots: {"debut": "2027-04-19"}

- before:
    - "Je voudrais offrir un bon cadeau"
    - edit: {"montant": 120}
    - edit: {"beneficiaire": "Hugo Blanc"}
    - edit: {"adresse": "3 rue Carnot à Annecy"}
    - edit: {"email": "s.blanc@example.fr"}
  text: "Il y a une erreur dans mon mail : c'est sylvie.blanc@example.fr"
  task: "cadeau"
  slots: {"email": "sylvie.blanc@example.fr"}

- before:
    - "Je voudrais réserver un vol"
    - edit: {"formule": "decouverte"}
    - edit: {"jour": "2027-03-20"}
    - edit: {"heure": "11:00"}
    - edit: {"passagers": 2}
    - edit: {"poids": 78}
    - edit: {"video": true}
    - edit: {"nom": "Léa Martin"}
    - edit: {"telephone": "+33639982040"}
  text: "Parfait, on valide !"
  task: "vol"
  then: "confirmed"

- before:
    - "Je voudrais offrir un bon cadeau"
    - edit: {"montant": 120}
    - edit: {"beneficiaire": "Hugo Blanc"}
    - edit: {"adresse": "3 rue Carnot à Annecy"}
    - edit: {"email": "s.blanc@example.fr"}
  text: "ca me va merci bcp"
  task: "cadeau"
  then: "confirmed"

- before:
    - "Je voudrais réserver un vol"
    - edit: {"formule": "decouverte"}
    - edit: {"jour": "2027-03-20"}
    - edit: {"heure": "11:00"}
    - edit: {"passagers": 2}
    - edit: {"poids": 78}
    - edit: {"video": true}
    - edit: {"nom": "Léa Martin"}
    - edit: {"telephone": "+33639982040"}
  text: "D'accord pour tout, sauf qu'on sera quatre"
  task: "vol"
  slots: {"passagers": 4}

- before:
    - "Je voudrais réserver un vol"
    - edit: {"formule": "decouverte"}
    - edit: {"jour": "2027-03-20"}
    - edit: {"heure": "11:00"}
    - edit: {"passagers": 2}
    - edit: {"poids": 78}
    - edit: {"video": true}
    - edit: {"nom": "Léa Martin"}
    - edit: {"telephone": "+33639982040"}
  text: "Finalement je ne réserve pas, désolée"
  task: null

- before:
    - "Je veux m'inscrire à un stage"
    - edit: {"niveau": "initiation"}
  text: "bon tant pis oubliez"
  task: null

- before:
    - "Je voudrais réserver un vol"
    - edit: {"formule": "decouverte"}
    - edit: {"jour": "2027-03-20"}
    - edit: {"heure": "11:00"}
    - edit: {"passagers": 2}
    - edit: {"poids": 78}
    - edit: {"video": true}
    - edit: {"nom": "Léa Martin"}
    - edit: {"telephone": "+33639982040"}
  text: "Il faut prévoir des chaussures particulières ?"
  task: "vol"

- before:
    - "Je voudrais réserver un vol"
    - edit: {"formule": "decouverte"}
  text: "Je demande à ma femme et je vous dis ça"
  task: "vol"

- before:
    - "Je veux m'inscrire à un stage"
    - edit: {"niveau": "initiation"}
    - edit: {"debut": "2027-04-12"}
    - edit: {"experience": "Un seul vol en biplace"}
    - edit: {"email": "tom@example.fr"}
  text: "Ça a l'air bien, mais je dois encore réfléchir avant de confirmer"
  task: "stage"
