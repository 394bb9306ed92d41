# Model-written and model-labelled.
- text: "Bonjour, je souhaiterais 3 stères de charme en 33 cm, livrés le 19 mars. Merci d'avance"
  task: "commande"
  slots: {"essence": "charme", "steres": 3, "longueur": 33, "jour": "2027-03-19"}
- text: "bjr il me faudrai 8 steres de chene svp"
  task: "commande"
  slots: {"essence": "chene", "steres": 8}
- text: "On arrive au bout de notre tas de bois, vous pourriez nous en ramener ?"
  task: "commande"
  slots: {}
- text: "Dix stères de fayard pour après-demain, c'est jouable ?"
  task: "commande"
  slots: {"essence": "hetre", "steres": 10, "jour": "2027-03-10"}
- text: "Madame, Monsieur, je désire passer commande de deux stères, à livrer au 27 route de Vézelay à Corbigny. Cordialement, Odette Perrin"
  task: "commande"
  slots: {"steres": 2, "adresse": "27 route de Vézelay à Corbigny", "nom": "Odette Perrin"}
- text: "livraison buches"
  task: "commande"
  slots: {}
- text: "Vous auriez un créneau jeudi vers 9h30 pour ramoner un insert ?"
  task: "ramonage"
  slots: {"appareil": "insert", "jour": "2027-03-11", "heure": "09:30"}
- text: "C'est pour le ramonage annuel"
  task: "ramonage"
  slots: {}
- text: "ramonage poele a granules le 23/03 mon num 06 71 42 09 88"
  task: "ramonage"
  slots: {"appareil": "poele", "jour": "2027-03-23", "telephone": "+33671420988"}
- text: "Le conduit de la chaudière n'a pas été ramoné depuis trois ans, il faudrait envoyer quelqu'un."
  task: "ramonage"
  slots: {"appareil": "chaudiere"}
- text: "Franchement très déçu de la livraison de vendredi dernier, j'ai payé 455 € et je veux être remboursé"
  task: "reclamation"
  slots: {"livre_le": "2027-03-05", "montant": 455}
- text: "J'ai une réclamation à faire : il manque un stère"
  task: "reclamation"
  slots: {"probleme": "il manque un stère"}
- text: "J'ai un grand sapin qui penche vers la maison, vous pourriez venir le couper ?"
  task: null
- text: "c combien le plein de la cuve a fioul"
  task: null
- text: "Est-ce que vous embauchez des chauffeurs cet été ?"
  task: null
- before:
    - "Je voudrais commander du bois"
  text: "Mettez-moi un peu de tout"
  task: "commande"
  slots: {"essence": "melange"}
- before:
    - "Je voudrais commander du bois"
  text: "du hetre, 7 steres"
  task: "commande"
  slots: {"essence": "hetre", "steres": 7}
- before:
    - "Je voudrais commander du bois"
    - edit: {"essence": "chene"}
  text: "Douze, ça devrait suffire"
  task: "commande"
  slots: {"steres": 12}
- before:
    - "Je voudrais commander du bois"
    - edit: {"essence": "chene"}
  text: "un seul"
  task: "commande"
  slots: {"steres": 1}
- before:
    - "Je voudrais commander du bois"
    - edit: {"essence": "chene"}
    - edit: {"steres": 5}
  text: "Un demi-mètre"
  task: "commande"
  slots: {"longueur": 50}
- before:
    - "Je voudrais commander du bois"
    - edit: {"essence": "chene"}
    - edit: {"steres": 5}
  text: "en 40 stp"
  task: "commande"
  slots: {"longueur": 40}
- before:
    - "Je voudrais commander du bois"
    - edit: {"essence": "chene"}
    - edit: {"steres": 5}
    - edit: {"longueur": 50}
  text: "Le 1er avril si possible"
  task: "commande"
  slots: {"jour": "2027-04-01"}
- before:
    - "Je voudrais commander du bois"
    - edit: {"essence": "chene"}
    - edit: {"steres": 5}
    - edit: {"longueur": 50}
  text: "Je travaille toute la semaine, donc samedi"
  task: "commande"
  slots: {"jour": "2027-03-13"}
- before:
    - "Je voudrais commander du bois"
    - edit: {"essence": "chene"}
    - edit: {"steres": 5}
    - edit: {"longueur": 50}
    - edit: {"jour": "2027-03-18"}
  text: "C'est au 4 bis impasse des Lilas, 58140 Brassy"
  task: "commande"
  slots: {"adresse": "4 bis impasse des Lilas, 58140 Brassy"}
- before:
    - "Je voudrais commander du bois"
    - edit: {"essence": "chene"}
    - edit: {"steres": 5}
    - edit: {"longueur": 50}
    - edit: {"jour": "2027-03-18"}
    - edit: {"adresse": "12 rue du Moulin à Lormes"}
  text: "Pas la peine, mon fils s'en occupera"
  task: "commande"
  slots: {"rangement": false}
- before:
    - "Je voudrais commander du bois"
    - edit: {"essence": "chene"}
    - edit: {"steres": 5}
    - edit: {"longueur": 50}
    - edit: {"jour": "2027-03-18"}
    - edit: {"adresse": "12 rue du Moulin à Lormes"}
  text: "Volontiers ! Et c'est au nom de Josiane Petit"
  task: "commande"
  slots: {"rangement": true, "nom": "Josiane Petit"}
- before:
    - "Je voudrais commander du bois"
    - edit: {"essence": "chene"}
    - edit: {"steres": 5}
    - edit: {"longueur": 50}
    - edit: {"jour": "2027-03-18"}
    - edit: {"adresse": "12 rue du Moulin à Lormes"}
    - edit: {"rangement": true}
  text: "moi c'est karim belkacem"
  task: "commande"
  slots: {"nom": "karim belkacem"}
- before:
    - "Je souhaite prendre rendez-vous pour un ramonage"
  text: "C'est un foyer fermé"
  task: "ramonage"
  slots: {"appareil": "insert"}
- before:
    - "Je souhaite prendre rendez-vous pour un ramonage"
    - edit: {"appareil": "poele"}
  text: "Mercredi 17 à 11 h"
  task: "ramonage"
  slots: {"jour": "2027-03-17", "heure": "11:00"}
- before:
    - "Je souhaite prendre rendez-vous pour un ramonage"
    - edit: {"appareil": "poele"}
    - edit: {"jour": "2027-03-16"}
  text: "Trois heures et quart de l'après-midi"
  task: "ramonage"
  slots: {"heure": "15:15"}
- before:
    - "Je souhaite prendre rendez-vous pour un ramonage"
    - edit: {"appareil": "poele"}
    - edit: {"jour": "2027-03-16"}
    - edit: {"heure": "14:00"}
    - edit: {"adresse": "7 rue Basse à Clamecy"}
  text: "Sur le fixe : 03.86.22.41.70"
  task: "ramonage"
  slots: {"telephone": "+33386224170"}
- before:
    - "Je veux faire une réclamation"
  text: "avant hier"
  task: "reclamation"
  slots: {"livre_le": "2027-03-06"}
- before:
    - "Je veux faire une réclamation"
    - edit: {"livre_le": "2027-03-03"}
  text: "J'en ai eu pour 412,50 € TTC"
  task: "reclamation"
  slots: {"montant": 412.5}
- before:
    - "Je veux faire une réclamation"
    - edit: {"livre_le": "2027-03-03"}
    - edit: {"montant": 380}
  text: "Le camion a abîmé mon portail en reculant"
  task: "reclamation"
  slots: {"probleme": "Le camion a abîmé mon portail en reculant"}
- before:
    - "Je veux faire une réclamation"
    - edit: {"livre_le": "2027-03-03"}
    - edit: {"montant": 380}
    - edit: {"probleme": "le bois est moisi"}
  text: "Écrivez-moi à m.thevenin58@example.fr, merci"
  task: "reclamation"
  slots: {"email": "m.thevenin58@example.fr"}
- before:
    - "Je voudrais commander du bois"
    - edit: {"essence": "chene"}
    - edit: {"steres": 5}
    - edit: {"longueur": 50}
  text: "Pardon, 6 stères et non 5"
  task: "commande"
  slots: {"steres": 6}
- before:
    - "Je voudrais commander du bois"
    - edit: {"essence": "chene"}
    - edit: {"steres": 5}
    - edit: {"longueur": 50}
    - edit: {"jour": "2027-03-18"}
  text: "en fait pas du chene, plutot du charme"
  task: "commande"
  slots: {"essence": "charme"}
- before:
    - "Je voudrais commander du bois"
    - edit: {"essence": "chene"}
    - edit: {"steres": 5}
    - edit: {"longueur": 50}
    - edit: {"jour": "2027-03-18"}
    - edit: {"adresse": "12 rue du Moulin à Lormes"}
    - edit: {"rangement": true}
    - edit: {"nom": "Denis Girard"}
  text: "Je viens de mesurer le foyer, il me faut du 33 cm"
  task: "commande"
  slots: {"longueur": 33}
- before:
    - "Je voudrais commander du bois"
    - edit: {"essence": "chene"}
    - edit: {"steres": 5}
    - edit: {"longueur": 50}
    - edit: {"jour": "2027-03-18"}
    - edit: {"adresse": "12 rue du Moulin à Lormes"}
    - edit: {"rangement": true}
    - edit: {"nom": "Denis Girard"}
  text: "Mon nom est mal écrit, c'est Denis Giraud"
  task: "commande"
  slots: {"nom": "Denis Giraud"}
- before:
    - "Je souhaite prendre rendez-vous pour un ramonage"
    - edit: {"appareil": "poele"}
    - edit: {"jour": "2027-03-16"}
    - edit: {"heure": "14:00"}
  text: "On peut décaler d'une heure plus tard ?"
  task: "ramonage"
  slots: {"heure": "15:00"}
- before:
    - "Je souhaite prendre rendez-vous pour un ramonage"
    - edit: {"appareil": "poele"}
    - edit: {"jour": "2027-03-16"}
    - edit: {"heure": "14:00"}
    - edit: {"adresse": "7 rue Basse à Clamecy"}
    - edit: {"telephone": "+33612345678"}
  text: "ah non mardi jpeux pas, mettez le 19"
  task: "ramonage"
  slots: {"jour": "2027-03-19"}
- before:
    - "Je veux faire une réclamation"
    - edit: {"livre_le": "2027-03-03"}
    - edit: {"montant": 380}
    - edit: {"probleme": "le bois est moisi"}
  text: "Je me suis trompée, la facture était de 308 euros"
  task: "reclamation"
  slots: {"montant": 308}
- before:
    - "Je veux faire une réclamation"
    - edit: {"livre_le": "2027-03-03"}
    - edit: {"montant": 380}
    - edit: {"probleme": "le bois est moisi"}
    - edit: {"email": "d.girard@example.org"}
  text: "La livraison c'était le 2 mars, pas le 3"
  task: "reclamation"
  slots: {"livre_le": "2027-03-02"}
- before:
    - "Je voudrais commander du bois"
    - edit: {"essence": "chene"}
    - edit: {"steres": 5}
    - edit: {"longueur": 50}
    - edit: {"jour": "2027-03-18"}
    - edit: {"adresse": "12 rue du Moulin à Lormes"}
    - edit: {"rangement": true}
    - edit: {"nom": "Denis Girard"}
  text: "C'est tout bon, vous pouvez y aller"
  task: "commande"
  then: "confirmed"
- before:
    - "Je souhaite prendre rendez-vous pour un ramonage"
    - edit: {"appareil": "poele"}
    - edit: {"jour": "2027-03-16"}
    - edit: {"heure": "14:00"}
    - edit: {"adresse": "7 rue Basse à Clamecy"}
    - edit: {"telephone": "+33612345678"}
  text: "ouais nickel"
  task: "ramonage"
  then: "confirmed"
- before:
    - "Je voudrais commander du bois"
    - edit: {"essence": "chene"}
    - edit: {"steres": 5}
    - edit: {"longueur": 50}
    - edit: {"jour": "2027-03-18"}
    - edit: {"adresse": "12 rue du Moulin à Lormes"}
    - edit: {"rangement": true}
    - edit: {"nom": "Denis Girard"}
  text: "Oui, mais sans le rangement"
  task: "commande"
  slots: {"rangement": false}
- before:
    - "Je souhaite prendre rendez-vous pour un ramonage"
    - edit: {"appareil": "poele"}
    - edit: {"jour": "2027-03-16"}
    - edit: {"heure": "14:00"}
    - edit: {"adresse": "7 rue Basse à Clamecy"}
    - edit: {"telephone": "+33612345678"}
  text: "D'accord, sauf que je préfère 16h30"
  task: "ramonage"
  slots: {"heure": "16:30"}
- before:
    - "Je voudrais commander du bois"
    - edit: {"essence": "chene"}
    - edit: {"steres": 5}
    - edit: {"longueur": 50}
  text: "Laissez tomber, je vais voir ailleurs"
  task: null
- before:
    - "Je voudrais commander du bois"
    - edit: {"essence": "chene"}
    - edit: {"steres": 5}
    - edit: {"longueur": 50}
    - edit: {"jour": "2027-03-18"}
    - edit: {"adresse": "12 rue du Moulin à Lormes"}
    - edit: {"rangement": true}
    - edit: {"nom": "Denis Girard"}
  text: "On peut payer par chèque au livreur ?"
  task: "commande"
- before:
    - "Je souhaite prendre rendez-vous pour un ramonage"
    - edit: {"appareil": "poele"}
    - edit: {"jour": "2027-03-16"}
    - edit: {"heure": "14:00"}
    - edit: {"adresse": "7 rue Basse à Clamecy"}
  text: "Deux secondes, je cherche mon numéro"
  task: "ramonage"
