# Model-written and model-labelled.
- text: "Bonjour ! Nous aimerions louer un camping-car du 14 au 28 août, nous serons cinq."
  task: "location"
  slots: {"vehicule": "camping_car", "depart": "2027-08-14", "retour": "2027-08-28", "voyageurs": 5}
- text: "slt vs avez un combi a louer pr 2 pers ?"
  task: "location"
  slots: {"vehicule": "van", "voyageurs": 2}
- text: "Renseignements pour une location svp"
  task: "location"
  slots: {}
- text: "Je prendrais bien un fourgon avec porte-vélos, départ le 30 avril et retour le 3 mai"
  task: "location"
  slots: {"vehicule": "fourgon", "porte_velos": true, "depart": "2027-04-30", "retour": "2027-05-03"}
- text: "Bonjour, nous venons de Namur et voudrions louer un motorhome à partir du 5 juin pour visiter la Bretagne."
  task: "location"
  slots: {"vehicule": "camping_car", "depart": "2027-06-05"}
- text: "location van du 22/05 au 29/05"
  task: "location"
  slots: {"vehicule": "van", "depart": "2027-05-22", "retour": "2027-05-29"}
- text: "Il vous reste de la place sous le hangar ? Ma caravane fait 5,80 m"
  task: "hivernage"
  slots: {"longueur": 5.8}
- text: "Je n'ai pas de garage et j'aimerais vous confier mon fourgon quelques mois"
  task: "hivernage"
  slots: {}
- text: "gardiennage a partir de demain, 70e par mois max"
  task: "hivernage"
  slots: {"jour": "2027-03-09", "budget": 70}
- text: "Je voudrais déposer mon camping-car en hivernage le samedi 27 mars à 15h"
  task: "hivernage"
  slots: {"jour": "2027-03-27", "heure": "15:00"}
- text: "Allô, on a un pépin avec le van qu'on vous a loué, rappelez-moi au 07 82 55 13 46"
  task: "incident"
  slots: {"telephone": "+33782551346"}
- text: "Je vous signale un dommage survenu hier : le pare-brise est fissuré"
  task: "incident"
  slots: {"jour": "2027-03-07", "description": "le pare-brise est fissuré"}
- text: "je veux declarer un sinistre"
  task: "incident"
  slots: {}
- text: "Quel temps fera-t-il à Quiberon ce week-end ?"
  task: null
- text: "Je suis étudiante en BTS, prenez-vous des stagiaires ?"
  task: null
- before:
    - "Je voudrais louer un véhicule"
  text: "Le deuxième"
  task: "location"
  slots: {"vehicule": "fourgon"}
- before:
    - "Je voudrais louer un véhicule"
  text: "un camping car on est 6"
  task: "location"
  slots: {"vehicule": "camping_car", "voyageurs": 6}
- before:
    - "Je voudrais louer un véhicule"
    - edit: {"vehicule": "van"}
  text: "On partirait dans trois semaines"
  task: "location"
  slots: {"depart": "2027-03-29"}
- before:
    - "Je voudrais louer un véhicule"
    - edit: {"vehicule": "van"}
  text: "Du 9 au 16 juillet"
  task: "location"
  slots: {"depart": "2027-07-09", "retour": "2027-07-16"}
- before:
    - "Je voudrais louer un véhicule"
    - edit: {"vehicule": "van"}
    - edit: {"depart": "2027-04-10"}
  text: "on le ramene le 24 avr"
  task: "location"
  slots: {"retour": "2027-04-24"}
- before:
    - "Je voudrais louer un véhicule"
    - edit: {"vehicule": "van"}
    - edit: {"depart": "2027-04-10"}
    - edit: {"retour": "2027-04-17"}
  text: "Deux adultes et deux enfants"
  task: "location"
  slots: {"voyageurs": 4}
- before:
    - "Je voudrais louer un véhicule"
    - edit: {"vehicule": "van"}
    - edit: {"depart": "2027-04-10"}
    - edit: {"retour": "2027-04-17"}
  text: "3"
  task: "location"
  slots: {"voyageurs": 3}
- before:
    - "Je voudrais louer un véhicule"
    - edit: {"vehicule": "van"}
    - edit: {"depart": "2027-04-10"}
    - edit: {"retour": "2027-04-17"}
    - edit: {"voyageurs": 2}
  text: "Ah oui, ça nous serait bien utile"
  task: "location"
  slots: {"porte_velos": true}
- before:
    - "Je voudrais louer un véhicule"
    - edit: {"vehicule": "van"}
    - edit: {"depart": "2027-04-10"}
    - edit: {"retour": "2027-04-17"}
    - edit: {"voyageurs": 2}
    - edit: {"porte_velos": false}
  text: "Ce sera ma femme, Marie-Hélène Le Bihan"
  task: "location"
  slots: {"nom": "Marie-Hélène Le Bihan"}
- before:
    - "Je voudrais louer un véhicule"
    - edit: {"vehicule": "van"}
    - edit: {"depart": "2027-04-10"}
    - edit: {"retour": "2027-04-17"}
    - edit: {"voyageurs": 2}
    - edit: {"porte_velos": false}
    - edit: {"nom": "Yann Le Goff"}
  text: "soizic point riou arobase example point fr"
  task: "location"
  slots: {"email": "soizic.riou@example.fr"}
- before:
    - "Je cherche une place de gardiennage"
  text: "7m20"
  task: "hivernage"
  slots: {"longueur": 7.2}
- before:
    - "Je cherche une place de gardiennage"
  text: "Il fait six mètres quarante"
  task: "hivernage"
  slots: {"longueur": 6.4}
- before:
    - "Je cherche une place de gardiennage"
    - edit: {"longueur": 6.5}
  text: "Ce vendredi, vers midi"
  task: "hivernage"
  slots: {"jour": "2027-03-12", "heure": "12:00"}
- before:
    - "Je cherche une place de gardiennage"
    - edit: {"longueur": 6.5}
    - edit: {"jour": "2027-03-20"}
  text: "Vers dix heures moins le quart"
  task: "hivernage"
  slots: {"heure": "09:45"}
- before:
    - "Je cherche une place de gardiennage"
    - edit: {"longueur": 6.5}
    - edit: {"jour": "2027-03-20"}
    - edit: {"heure": "10:00"}
  text: "Pas plus de septante-cinq euros"
  task: "hivernage"
  slots: {"budget": 75}
- before:
    - "Je cherche une place de gardiennage"
    - edit: {"longueur": 6.5}
    - edit: {"jour": "2027-03-20"}
    - edit: {"heure": "10:00"}
    - edit: {"budget": 60}
  text: "18 av du general de gaulle 35400 st malo"
  task: "hivernage"
  slots: {"adresse": "18 av du general de gaulle 35400 st malo"}
- before:
    - "Je dois signaler un incident"
  text: "On a crevé un pneu sur la voie express"
  task: "incident"
  slots: {"description": "On a crevé un pneu sur la voie express"}
- before:
    - "Je dois signaler un incident"
    - edit: {"description": "le store est déchiré"}
  text: "Ce matin même"
  task: "incident"
  slots: {"jour": "2027-03-08"}
- before:
    - "Je dois signaler un incident"
    - edit: {"description": "le store est déchiré"}
    - edit: {"jour": "2027-03-06"}
  text: "non il demarre meme plus"
  task: "incident"
  slots: {"roulant": false}
- before:
    - "Je dois signaler un incident"
    - edit: {"description": "le store est déchiré"}
    - edit: {"jour": "2027-03-06"}
    - edit: {"roulant": true}
  text: "Mon GSM c'est le +32 475 21 43 65"
  task: "incident"
  slots: {"telephone": "+32475214365"}
- before:
    - "Je voudrais louer un véhicule"
    - edit: {"vehicule": "van"}
    - edit: {"depart": "2027-04-10"}
    - edit: {"retour": "2027-04-17"}
    - edit: {"voyageurs": 2}
    - edit: {"porte_velos": false}
  text: "Finalement on sera trois, ma sœur vient aussi"
  task: "location"
  slots: {"voyageurs": 3}
- before:
    - "Je voudrais louer un véhicule"
    - edit: {"vehicule": "van"}
    - edit: {"depart": "2027-04-10"}
    - edit: {"retour": "2027-04-17"}
    - edit: {"voyageurs": 2}
    - edit: {"porte_velos": false}
    - edit: {"nom": "Yann Le Goff"}
    - edit: {"email": "yann@example.org"}
  text: "Le retour plutôt le 18 avril"
  task: "location"
  slots: {"retour": "2027-04-18"}
- before:
    - "Je voudrais louer un véhicule"
    - edit: {"vehicule": "van"}
    - edit: {"depart": "2027-04-10"}
    - edit: {"retour": "2027-04-17"}
    - edit: {"voyageurs": 2}
  text: "Tout compte fait, un fourgon à la place du van"
  task: "location"
  slots: {"vehicule": "fourgon"}
- before:
    - "Je voudrais louer un véhicule"
    - edit: {"vehicule": "van"}
    - edit: {"depart": "2027-04-10"}
    - edit: {"retour": "2027-04-17"}
    - edit: {"voyageurs": 2}
    - edit: {"porte_velos": false}
    - edit: {"nom": "Yann Le Goff"}
    - edit: {"email": "yann@example.org"}
  text: "oups erreur de mail c yann.legoff@example.org"
  task: "location"
  slots: {"email": "yann.legoff@example.org"}
- before:
    - "Je cherche une place de gardiennage"
    - edit: {"longueur": 6.5}
    - edit: {"jour": "2027-03-20"}
    - edit: {"heure": "10:00"}
  text: "Attendez, avec l'attelage il mesure 6,9 mètres"
  task: "hivernage"
  slots: {"longueur": 6.9}
- before:
    - "Je cherche une place de gardiennage"
    - edit: {"longueur": 6.5}
    - edit: {"jour": "2027-03-20"}
    - edit: {"heure": "10:00"}
    - edit: {"budget": 60}
    - edit: {"adresse": "9 rue du Port à Redon"}
  text: "Pouvez-vous repousser le dépôt d'une semaine ?"
  task: "hivernage"
  slots: {"jour": "2027-03-27"}
- before:
    - "Je dois signaler un incident"
    - edit: {"description": "le store est déchiré"}
    - edit: {"jour": "2027-03-06"}
    - edit: {"roulant": true}
  text: "c'etait pas samedi mais vendredi dsl"
  task: "incident"
  slots: {"jour": "2027-03-05"}
- before:
    - "Je voudrais louer un véhicule"
    - edit: {"vehicule": "van"}
    - edit: {"depart": "2027-04-10"}
    - edit: {"retour": "2027-04-17"}
    - edit: {"voyageurs": 2}
    - edit: {"porte_velos": false}
    - edit: {"nom": "Yann Le Goff"}
    - edit: {"email": "yann@example.org"}
  text: "Parfait, je valide !"
  task: "location"
  then: "confirmed"
- before:
    - "Je cherche une place de gardiennage"
    - edit: {"longueur": 6.5}
    - edit: {"jour": "2027-03-20"}
    - edit: {"heure": "10:00"}
    - edit: {"budget": 60}
    - edit: {"adresse": "9 rue du Port à Redon"}
  text: "Ça me va très bien, merci à vous"
  task: "hivernage"
  then: "confirmed"
- before:
    - "Je dois signaler un incident"
    - edit: {"description": "le store est déchiré"}
    - edit: {"jour": "2027-03-06"}
    - edit: {"roulant": true}
    - edit: {"telephone": "+33698765432"}
  text: "oui c ca"
  task: "incident"
  then: "confirmed"
- before:
    - "Je voudrais louer un véhicule"
    - edit: {"vehicule": "van"}
    - edit: {"depart": "2027-04-10"}
    - edit: {"retour": "2027-04-17"}
    - edit: {"voyageurs": 2}
    - edit: {"porte_velos": false}
    - edit: {"nom": "Yann Le Goff"}
    - edit: {"email": "yann@example.org"}
  text: "OK mais rajoutez le porte-vélos"
  task: "location"
  slots: {"porte_velos": true}
- before:
    - "Je cherche une place de gardiennage"
    - edit: {"longueur": 6.5}
    - edit: {"jour": "2027-03-20"}
    - edit: {"heure": "10:00"}
    - edit: {"budget": 60}
    - edit: {"adresse": "9 rue du Port à Redon"}
  text: "Non, oubliez, je ne suis plus intéressé"
  task: null
- before:
    - "Je voudrais louer un véhicule"
    - edit: {"vehicule": "van"}
    - edit: {"depart": "2027-04-10"}
    - edit: {"retour": "2027-04-17"}
    - edit: {"voyageurs": 2}
    - edit: {"porte_velos": false}
    - edit: {"nom": "Yann Le Goff"}
  text: "Est-ce que le permis B suffit ?"
  task: "location"
- before:
    - "Je voudrais louer un véhicule"
    - edit: {"vehicule": "van"}
    - edit: {"depart": "2027-04-10"}
    - edit: {"retour": "2027-04-17"}
    - edit: {"voyageurs": 2}
    - edit: {"porte_velos": false}
    - edit: {"nom": "Yann Le Goff"}
    - edit: {"email": "yann@example.org"}
  text: "Il faut d'abord que j'en parle à ma compagne"
  task: "location"
- before:
    - "Je cherche une place de gardiennage"
    - edit: {"longueur": 6.5}
    - edit: {"jour": "2027-03-20"}
  text: "Le hangar est sous vidéosurveillance ?"
  task: "hivernage"
