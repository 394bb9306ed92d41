# Model-written and model-labelled.
- text: "Bonjour, j'aurais besoin d'une femme de ménage"
  task: "menage"
  slots: {}
- text: "Je rends mon appart de 38 m2, il me faudrait un nettoyage de fin de bail le 30 mars"
  task: "menage"
  slots: {"formule": "bail", "surface": 38, "jour": "2027-03-30"}
- text: "menage a fond jeudi 14h possible ?"
  task: "menage"
  slots: {"formule": "complet", "jour": "2027-03-11", "heure": "14:00"}
- text: "Les peintres viennent de partir et il y a de la poussière partout. Faites-vous le nettoyage après travaux ? La maison fait 140 mètres carrés, vitres comprises dans la prestation si possible."
  task: "menage"
  slots: {"formule": "chantier", "surface": 140, "vitres": true}
- text: "Pourriez-vous envoyer quelqu'un nettoyer demain à 8h30 au 42 rue Solférino ?"
  task: "menage"
  slots: {"jour": "2027-03-09", "heure": "08:30", "adresse": "42 rue Solférino"}
- text: "Un ménage classique sans les vitres, s'il vous plaît"
  task: "menage"
  slots: {"formule": "entretien", "vitres": false}
- text: "mon appart est dans un etat pas possible vous pouvez venir le netoyer"
  task: "menage"
  slots: {}
- text: "Je prendrais bien un chèque cadeau de cent euros pour Monique Delattre"
  task: "cadeau"
  slots: {"montant": 100, "beneficiaire": "Monique Delattre"}
- text: "3 cartes cadeau a 40€ svp"
  task: "cadeau"
  slots: {"nombre": 3, "montant": 40}
- text: "C'est possible d'offrir une de vos prestations à quelqu'un ?"
  task: "cadeau"
  slots: {}
- text: "Franchement très déçue de votre service, je tiens à me plaindre."
  task: "reclamation"
  slots: {}
- text: "J'ai une réclamation concernant l'intervention du 3 mars : le parquet a été rayé"
  task: "reclamation"
  slots: {"jour": "2027-03-03", "probleme": "le parquet a été rayé"}
- text: "Ici Bernard Dufour, je souhaite vous signaler un souci suite à votre passage"
  task: "reclamation"
  slots: {"nom": "Bernard Dufour"}
- text: "Est-ce que vous donnez des cours de maths niveau troisième ?"
  task: null
- text: "je cherche une recette de carbonade"
  task: null
- before:
    - "Je voudrais réserver un ménage"
  text: "C'est pour l'état des lieux"
  task: "menage"
  slots: {"formule": "bail"}
- before:
    - "Je voudrais réserver un ménage"
  text: "La deuxième"
  task: "menage"
  slots: {"formule": "complet"}
- before:
    - "Je voudrais réserver un ménage"
    - edit: {"formule": "entretien"}
  text: "Ça doit faire dans les 85 m²"
  task: "menage"
  slots: {"surface": 85}
- before:
    - "Je voudrais réserver un ménage"
    - edit: {"formule": "entretien"}
  text: "nonante-deux mètres carrés"
  task: "menage"
  slots: {"surface": 92}
- before:
    - "Je voudrais réserver un ménage"
    - edit: {"formule": "entretien"}
    - edit: {"surface": 70}
  text: "Dans une semaine"
  task: "menage"
  slots: {"jour": "2027-03-15"}
- before:
    - "Je voudrais réserver un ménage"
    - edit: {"formule": "entretien"}
    - edit: {"surface": 70}
  text: "mardi 23 a 13h30"
  task: "menage"
  slots: {"jour": "2027-03-23", "heure": "13:30"}
- before:
    - "Je voudrais réserver un ménage"
    - edit: {"formule": "entretien"}
    - edit: {"surface": 70}
    - edit: {"jour": "2027-03-16"}
  text: "Vers dix heures et demie, ça m'arrangerait"
  task: "menage"
  slots: {"heure": "10:30"}
- before:
    - "Je voudrais réserver un ménage"
    - edit: {"formule": "entretien"}
    - edit: {"surface": 70}
    - edit: {"jour": "2027-03-16"}
  text: "2h de l'aprem"
  task: "menage"
  slots: {"heure": "14:00"}
- before:
    - "Je voudrais réserver un ménage"
    - edit: {"formule": "entretien"}
    - edit: {"surface": 70}
    - edit: {"jour": "2027-03-16"}
    - edit: {"heure": "09:00"}
  text: "Volontiers, elles en ont bien besoin"
  task: "menage"
  slots: {"vitres": true}
- before:
    - "Je voudrais réserver un ménage"
    - edit: {"formule": "entretien"}
    - edit: {"surface": 70}
    - edit: {"jour": "2027-03-16"}
    - edit: {"heure": "09:00"}
  text: "nan merci"
  task: "menage"
  slots: {"vitres": false}
- before:
    - "Je voudrais réserver un ménage"
    - edit: {"formule": "entretien"}
    - edit: {"surface": 70}
    - edit: {"jour": "2027-03-16"}
    - edit: {"heure": "09:00"}
    - edit: {"vitres": false}
  text: "C'est au 9 allée des Tilleuls à Lambersart, et mon numéro est le 06 39 98 21 60"
  task: "menage"
  slots: {"adresse": "9 allée des Tilleuls à Lambersart", "telephone": "+33639982160"}
- before:
    - "Je voudrais réserver un ménage"
    - edit: {"formule": "entretien"}
    - edit: {"surface": 70}
    - edit: {"jour": "2027-03-16"}
    - edit: {"heure": "09:00"}
    - edit: {"vitres": false}
    - edit: {"adresse": "6 rue de Gand, Lille"}
  text: "Vous pouvez me joindre sur le fixe, 03 53 01 88 71"
  task: "menage"
  slots: {"telephone": "+33353018871"}
- before:
    - "Je voudrais offrir une carte cadeau"
  text: "60 balles"
  task: "cadeau"
  slots: {"montant": 60}
- before:
    - "Je voudrais offrir une carte cadeau"
  text: "Partons sur 75 €, et il m'en faut deux"
  task: "cadeau"
  slots: {"montant": 75, "nombre": 2}
- before:
    - "Je voudrais offrir une carte cadeau"
    - edit: {"montant": 50}
  text: "Une seule"
  task: "cadeau"
  slots: {"nombre": 1}
- before:
    - "Je voudrais offrir une carte cadeau"
    - edit: {"montant": 50}
    - edit: {"nombre": 1}
  text: "C'est pour ma mère, Marie-Thérèse Nguyen"
  task: "cadeau"
  slots: {"beneficiaire": "Marie-Thérèse Nguyen"}
- before:
    - "Je voudrais offrir une carte cadeau"
    - edit: {"montant": 50}
    - edit: {"nombre": 1}
    - edit: {"beneficiaire": "Julie Caron"}
  text: "Mon courriel : f_tremblay@example.ca"
  task: "cadeau"
  slots: {"email": "f_tremblay@example.ca"}
- before:
    - "Je veux faire une réclamation"
  text: "La salle de bains n'a pas été faite et les poubelles sont restées pleines"
  task: "reclamation"
  slots: {"probleme": "La salle de bains n'a pas été faite et les poubelles sont restées pleines"}
- before:
    - "Je veux faire une réclamation"
    - edit: {"probleme": "le sol est resté sale"}
  text: "cetait vendredi"
  task: "reclamation"
  slots: {"jour": "2027-03-05"}
- before:
    - "Je veux faire une réclamation"
    - edit: {"probleme": "le sol est resté sale"}
    - edit: {"jour": "2027-03-04"}
  text: "Je m'appelle Fatou N'Diaye"
  task: "reclamation"
  slots: {"nom": "Fatou N'Diaye"}
- before:
    - "Je voudrais réserver un ménage"
    - edit: {"formule": "entretien"}
    - edit: {"surface": 70}
  text: "Je dis une bêtise, c'est 78 m², pas 70"
  task: "menage"
  slots: {"surface": 78}
- before:
    - "Je voudrais réserver un ménage"
    - edit: {"formule": "entretien"}
    - edit: {"surface": 70}
    - edit: {"jour": "2027-03-16"}
    - edit: {"heure": "09:00"}
  text: "plutot 11h en fait"
  task: "menage"
  slots: {"heure": "11:00"}
- before:
    - "Je voudrais réserver un ménage"
    - edit: {"formule": "entretien"}
    - edit: {"surface": 70}
    - edit: {"jour": "2027-03-16"}
    - edit: {"heure": "09:00"}
    - edit: {"vitres": false}
    - edit: {"adresse": "6 rue de Gand, Lille"}
    - edit: {"telephone": "+33639983344"}
  text: "Rajoutez les vitres, finalement"
  task: "menage"
  slots: {"vitres": true}
- before:
    - "Je voudrais réserver un ménage"
    - edit: {"formule": "entretien"}
    - edit: {"surface": 70}
    - edit: {"jour": "2027-03-16"}
    - edit: {"heure": "09:00"}
    - edit: {"vitres": false}
    - edit: {"adresse": "6 rue de Gand, Lille"}
    - edit: {"telephone": "+33639983344"}
  text: "L'adresse est fausse, c'est 16 rue de Gand, Lille"
  task: "menage"
  slots: {"adresse": "16 rue de Gand, Lille"}
- before:
    - "Je voudrais réserver un ménage"
    - edit: {"formule": "entretien"}
    - edit: {"surface": 70}
    - edit: {"jour": "2027-03-16"}
    - edit: {"heure": "09:00"}
    - edit: {"vitres": false}
  text: "Mardi je ne suis pas là, mettez mercredi 17 à la place"
  task: "menage"
  slots: {"jour": "2027-03-17"}
- before:
    - "Je voudrais offrir une carte cadeau"
    - edit: {"montant": 50}
    - edit: {"nombre": 1}
    - edit: {"beneficiaire": "Julie Caron"}
  text: "Allez, montez à 120 euros au lieu de 50"
  task: "cadeau"
  slots: {"montant": 120}
- before:
    - "Je veux faire une réclamation"
    - edit: {"probleme": "le sol est resté sale"}
    - edit: {"jour": "2027-03-04"}
    - edit: {"nom": "Hugo Leroy"}
  text: "Non, pardon, ils sont venus le 2 mars"
  task: "reclamation"
  slots: {"jour": "2027-03-02"}
- before:
    - "Je voudrais réserver un ménage"
    - edit: {"formule": "entretien"}
    - edit: {"surface": 70}
    - edit: {"jour": "2027-03-16"}
    - edit: {"heure": "09:00"}
    - edit: {"vitres": false}
    - edit: {"adresse": "6 rue de Gand, Lille"}
    - edit: {"telephone": "+33639983344"}
  text: "Impeccable, allez-y"
  task: "menage"
  then: "confirmed"
- before:
    - "Je voudrais offrir une carte cadeau"
    - edit: {"montant": 50}
    - edit: {"nombre": 1}
    - edit: {"beneficiaire": "Julie Caron"}
    - edit: {"email": "julie.caron@example.fr"}
  text: "oui je confirme merci bcp"
  task: "cadeau"
  then: "confirmed"
- before:
    - "Je voudrais offrir une carte cadeau"
    - edit: {"montant": 50}
    - edit: {"nombre": 1}
    - edit: {"beneficiaire": "Julie Caron"}
    - edit: {"email": "julie.caron@example.fr"}
  text: "D'accord, sauf qu'il m'en faudrait deux"
  task: "cadeau"
  slots: {"nombre": 2}
- before:
    - "Je voudrais réserver un ménage"
    - edit: {"formule": "entretien"}
    - edit: {"surface": 70}
    - edit: {"jour": "2027-03-16"}
    - edit: {"heure": "09:00"}
    - edit: {"vitres": false}
    - edit: {"adresse": "6 rue de Gand, Lille"}
    - edit: {"telephone": "+33639983344"}
  text: "Ça me va, par contre à 9h30"
  task: "menage"
  slots: {"heure": "09:30"}
- before:
    - "Je voudrais offrir une carte cadeau"
    - edit: {"montant": 50}
    - edit: {"nombre": 1}
  text: "Non, en fait ça ne m'intéresse plus"
  task: null
- before:
    - "Je voudrais réserver un ménage"
    - edit: {"formule": "entretien"}
    - edit: {"surface": 70}
    - edit: {"jour": "2027-03-16"}
    - edit: {"heure": "09:00"}
    - edit: {"vitres": false}
  text: "Vous apportez vos propres produits ?"
  task: "menage"
- before:
    - "Je veux faire une réclamation"
    - edit: {"probleme": "le sol est resté sale"}
    - edit: {"jour": "2027-03-04"}
    - edit: {"nom": "Hugo Leroy"}
    - edit: {"email": "hugo.leroy@example.fr"}
  text: "C'est quand même dommage, d'habitude je n'ai rien à redire"
  task: "reclamation"
- before:
    - "Je veux faire une réclamation"
    - edit: {"probleme": "le sol est resté sale"}
    - edit: {"jour": "2027-03-04"}
  text: "Je préférerais parler à un vrai conseiller"
  task: "reclamation"
  then: "handoff"
