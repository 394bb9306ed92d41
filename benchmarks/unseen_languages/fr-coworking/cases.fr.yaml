# Model-written and model-labelled.
# Run with --now 2027-03-08T10:00.

- text: "Bonjour, sauriez-vous me réserver une salle ce mercredi à 13h30 pour douze personnes ?"
  task: "salle"
  slots: {"jour": "2027-03-10", "heure": "13:30", "participants": 12}

- text: "salle de reu demain 9h pendant 2h"
  task: "salle"
  slots: {"jour": "2027-03-09", "heure": "09:00", "duree": 120}

- text: "Nous cherchons un endroit pour tenir notre réunion d'équipe"
  task: "salle"
  slots: {}

- text: "Il me faudrait une salle en théâtre avec projecteur le 25/03, nous attendons 40 participants. Bien à vous"
  task: "salle"
  slots: {"disposition": "theatre", "projecteur": true, "jour": "2027-03-25", "participants": 40}

- text: "Bonjour, je m'appelle Fatou Diallo et je souhaite louer une salle le jeudi 1er avril."
  task: "salle"
  slots: {"nom": "Fatou Diallo", "jour": "2027-04-01"}

- text: "ya moyen davoir une salle vendredi on est 5"
  task: "salle"
  slots: {"jour": "2027-03-12", "participants": 5}

- text: "Notre start-up cherche un bureau fermé d'environ 35 m², budget 1.400 € par mois"
  task: "bureau"
  slots: {"surface": 35, "budget": 1400}

- text: "bjr vous louez des bureaux privatifs ?"
  task: "bureau"
  slots: {}

- text: "Je voudrais une offre pour un bureau à partir du 1er juin"
  task: "bureau"
  slots: {"entree": "2027-06-01"}

- text: "Je pense avoir oublié un casque Bose sur la terrasse jeudi dernier"
  task: "objet"
  slots: {"description": "un casque Bose", "lieu": "terrasse", "jour": "2027-03-04"}

- text: "jai oublié un truc chez vous"
  task: "objet"
  slots: {}

- text: "Est-ce que quelqu'un a rapporté une gourde verte à l'accueil ?"
  task: "objet"
  slots: {"description": "une gourde verte"}

- text: "Pouvez-vous m'aider à remplir ma déclaration de TVA ?"
  task: null

- text: "a quelle heure passe le dernier tram"
  task: null

- text: "Je vous contacte pour vous proposer nos services de référencement"
  task: null

- before:
    - "Je voudrais réserver une salle"
  text: "Mardi de la semaine prochaine"
  task: "salle"
  slots: {"jour": "2027-03-16"}

- before:
    - "Je voudrais réserver une salle"
  text: "le 18 a 16h"
  task: "salle"
  slots: {"jour": "2027-03-18", "heure": "16:00"}

- before:
    - "Je voudrais réserver une salle"
    - edit: {"jour": "2027-03-16"}
  text: "On commence à huit heures et demie du matin"
  task: "salle"
  slots: {"heure": "08:30"}

- before:
    - "Je voudrais réserver une salle"
    - edit: {"jour": "2027-03-16"}
  text: "14 h 15, pour trois quarts d'heure"
  task: "salle"
  slots: {"heure": "14:15", "duree": 45}

- before:
    - "Je voudrais réserver une salle"
    - edit: {"jour": "2027-03-16"}
    - edit: {"heure": "10:00"}
  text: "1h30"
  task: "salle"
  slots: {"duree": 90}

- before:
    - "Je voudrais réserver une salle"
    - edit: {"jour": "2027-03-16"}
    - edit: {"heure": "10:00"}
  text: "Comptez deux heures et demie"
  task: "salle"
  slots: {"duree": 150}

- before:
    - "Je voudrais réserver une salle"
    - edit: {"jour": "2027-03-16"}
    - edit: {"heure": "10:00"}
    - edit: {"duree": 120}
  text: "Septante-cinq"
  task: "salle"
  slots: {"participants": 75}

- before:
    - "Je voudrais réserver une salle"
    - edit: {"jour": "2027-03-16"}
    - edit: {"heure": "10:00"}
    - edit: {"duree": 120}
  text: "on sera 16, en petits groupes"
  task: "salle"
  slots: {"participants": 16, "disposition": "ilots"}

- before:
    - "Je voudrais réserver une salle"
    - edit: {"jour": "2027-03-16"}
    - edit: {"heure": "10:00"}
    - edit: {"duree": 120}
    - edit: {"participants": 8}
  text: "Les chaises en rangées, s'il vous plaît"
  task: "salle"
  slots: {"disposition": "theatre"}

- before:
    - "Je voudrais réserver une salle"
    - edit: {"jour": "2027-03-16"}
    - edit: {"heure": "10:00"}
    - edit: {"duree": 120}
    - edit: {"participants": 8}
    - edit: {"disposition": "table"}
  text: "pas besoin on a le notre"
  task: "salle"
  slots: {"projecteur": false}

- before:
    - "Je voudrais réserver une salle"
    - edit: {"jour": "2027-03-16"}
    - edit: {"heure": "10:00"}
    - edit: {"duree": 120}
    - edit: {"participants": 8}
    - edit: {"disposition": "table"}
    - edit: {"projecteur": false}
  text: "Au nom de Jean-François Van den Berg"
  task: "salle"
  slots: {"nom": "Jean-François Van den Berg"}

- before:
    - "Je voudrais réserver une salle"
    - edit: {"jour": "2027-03-16"}
    - edit: {"heure": "10:00"}
    - edit: {"duree": 120}
    - edit: {"participants": 8}
    - edit: {"disposition": "table"}
    - edit: {"projecteur": false}
    - edit: {"nom": "Luc Peeters"}
  text: "Vous pouvez utiliser c.wauters@example.be, merci"
  task: "salle"
  slots: {"email": "c.wauters@example.be"}

- before:
    - "Je cherche un bureau privé"
  text: "Autour de 18 mètres carrés"
  task: "bureau"
  slots: {"surface": 18}

- before:
    - "Je cherche un bureau privé"
    - edit: {"surface": 25}
  text: "Huit cent nonante euros maximum"
  task: "bureau"
  slots: {"budget": 890}

- before:
    - "Je cherche un bureau privé"
    - edit: {"surface": 25}
    - edit: {"budget": 1000}
  text: "Le 15 avril idéalement"
  task: "bureau"
  slots: {"entree": "2027-04-15"}

- before:
    - "Je cherche un bureau privé"
    - edit: {"surface": 25}
    - edit: {"budget": 1000}
    - edit: {"entree": "2027-05-03"}
  text: "Chaussée de Wavre 214 bte 3, 1050 Ixelles"
  task: "bureau"
  slots: {"adresse": "Chaussée de Wavre 214 bte 3, 1050 Ixelles"}

- before:
    - "Je cherche un bureau privé"
    - edit: {"surface": 25}
    - edit: {"budget": 1000}
    - edit: {"entree": "2027-05-03"}
    - edit: {"adresse": "40 rue Haute"}
  text: "mon gsm c 0475/12.34.56"
  task: "bureau"
  slots: {"telephone": "+32475123456"}

- before:
    - "J'ai perdu quelque chose chez vous"
  text: "Un sac à dos gris avec un porte-clés jaune"
  task: "objet"
  slots: {"description": "Un sac à dos gris avec un porte-clés jaune"}

- before:
    - "J'ai perdu quelque chose chez vous"
    - edit: {"description": "un parapluie noir"}
  text: "Vendredi passé, à la cafétéria je crois"
  task: "objet"
  slots: {"jour": "2027-03-05", "lieu": "cuisine"}

- before:
    - "J'ai perdu quelque chose chez vous"
    - edit: {"description": "un parapluie noir"}
    - edit: {"jour": "2027-03-05"}
  text: "dans l'openspace"
  task: "objet"
  slots: {"lieu": "plateau"}

- before:
    - "Je voudrais réserver une salle"
    - edit: {"jour": "2027-03-16"}
    - edit: {"heure": "10:00"}
  text: "Oups, 11h et pas 10h"
  task: "salle"
  slots: {"heure": "11:00"}

- before:
    - "Je voudrais réserver une salle"
    - edit: {"jour": "2027-03-16"}
    - edit: {"heure": "10:00"}
    - edit: {"duree": 120}
    - edit: {"participants": 8}
    - edit: {"disposition": "table"}
  text: "Petite correction : nous serons dix au lieu de huit"
  task: "salle"
  slots: {"participants": 10}

- before:
    - "Je voudrais réserver une salle"
    - edit: {"jour": "2027-03-16"}
    - edit: {"heure": "10:00"}
    - edit: {"duree": 120}
    - edit: {"participants": 8}
    - edit: {"disposition": "table"}
    - edit: {"projecteur": false}
    - edit: {"nom": "Luc Peeters"}
    - edit: {"email": "luc@example.be"}
  text: "Tout bien réfléchi, il nous faudra quand même un projecteur"
  task: "salle"
  slots: {"projecteur": true}

- before:
    - "Je voudrais réserver une salle"
    - edit: {"jour": "2027-03-16"}
    - edit: {"heure": "10:00"}
    - edit: {"duree": 120}
    - edit: {"participants": 8}
    - edit: {"disposition": "table"}
    - edit: {"projecteur": false}
    - edit: {"nom": "Luc Peeters"}
    - edit: {"email": "luc@example.be"}
  text: "on peut mettre ca le mercredi 17 plutot ?"
  task: "salle"
  slots: {"jour": "2027-03-17"}

- before:
    - "Je voudrais réserver une salle"
    - edit: {"jour": "2027-03-16"}
    - edit: {"heure": "10:00"}
    - edit: {"duree": 120}
    - edit: {"participants": 8}
    - edit: {"disposition": "table"}
    - edit: {"projecteur": false}
    - edit: {"nom": "Luc Peeters"}
    - edit: {"email": "luc@example.be"}
  text: "Mettez plutôt la réservation au nom d'Inès Claes"
  task: "salle"
  slots: {"nom": "Inès Claes"}

- before:
    - "Je cherche un bureau privé"
    - edit: {"surface": 25}
    - edit: {"budget": 1000}
    - edit: {"entree": "2027-05-03"}
  text: "Pour le budget, on peut en fait aller jusqu'à 1 200 €"
  task: "bureau"
  slots: {"budget": 1200}

- before:
    - "J'ai perdu quelque chose chez vous"
    - edit: {"description": "un parapluie noir"}
    - edit: {"jour": "2027-03-05"}
    - edit: {"lieu": "cuisine"}
  text: "non attendez c'etait pas dans la cuisine mais sur le rooftop"
  task: "objet"
  slots: {"lieu": "terrasse"}

- before:
    - "Je cherche un bureau privé"
    - edit: {"surface": 25}
    - edit: {"budget": 1000}
    - edit: {"entree": "2027-05-03"}
    - edit: {"adresse": "40 rue Haute"}
    - edit: {"telephone": "+32470123456"}
  text: "25 m² ce sera trop juste, mettez 30"
  task: "bureau"
  slots: {"surface": 30}

- before:
    - "Je voudrais réserver une salle"
    - edit: {"jour": "2027-03-16"}
    - edit: {"heure": "10:00"}
    - edit: {"duree": 120}
    - edit: {"participants": 8}
    - edit: {"disposition": "table"}
    - edit: {"projecteur": false}
    - edit: {"nom": "Luc Peeters"}
    - edit: {"email": "luc@example.be"}
  text: "C'est en ordre pour moi, merci"
  task: "salle"
  then: "confirmed"

- before:
    - "J'ai perdu quelque chose chez vous"
    - edit: {"description": "un parapluie noir"}
    - edit: {"jour": "2027-03-05"}
    - edit: {"lieu": "cuisine"}
    - edit: {"telephone": "+32470123456"}
  text: "oui oui c bien ca"
  task: "objet"
  then: "confirmed"

- before:
    - "Je cherche un bureau privé"
    - edit: {"surface": 25}
    - edit: {"budget": 1000}
    - edit: {"entree": "2027-05-03"}
    - edit: {"adresse": "40 rue Haute"}
    - edit: {"telephone": "+32470123456"}
  text: "Impeccable, allez-y"
  task: "bureau"
  then: "confirmed"

- before:
    - "Je voudrais réserver une salle"
    - edit: {"jour": "2027-03-16"}
    - edit: {"heure": "10:00"}
    - edit: {"duree": 120}
    - edit: {"participants": 8}
    - edit: {"disposition": "table"}
    - edit: {"projecteur": false}
    - edit: {"nom": "Luc Peeters"}
    - edit: {"email": "luc@example.be"}
  text: "ok mais pour 3 heures de réunion, pas 2"
  task: "salle"
  slots: {"duree": 180}

- before:
    - "Je cherche un bureau privé"
    - edit: {"surface": 25}
    - edit: {"budget": 1000}
  text: "Ça ne m'intéresse plus, on arrête là"
  task: null

- before:
    - "Je voudrais réserver une salle"
    - edit: {"jour": "2027-03-16"}
    - edit: {"heure": "10:00"}
    - edit: {"duree": 120}
    - edit: {"participants": 8}
    - edit: {"disposition": "table"}
    - edit: {"projecteur": false}
    - edit: {"nom": "Luc Peeters"}
    - edit: {"email": "luc@example.be"}
  text: "Est-ce qu'il y a un parking à proximité ?"
  task: "salle"

- before:
    - "Je voudrais réserver une salle"
    - edit: {"jour": "2027-03-16"}
    - edit: {"heure": "10:00"}
    - edit: {"duree": 120}
    - edit: {"participants": 8}
    - edit: {"disposition": "table"}
    - edit: {"projecteur": false}
  text: "C'est pratique votre système, dites donc"
  task: "salle"
