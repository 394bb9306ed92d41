# Model-written and model-labelled.
- text: "Bonsoir, vous auriez une yourte du 14 au 21 août pour 2 adultes ?"
  task: "sejour"
  slots: {"hebergement": "yourte", "arrivee": "2027-08-14", "depart": "2027-08-21", "personnes": 2}
- text: "slt je voudrai faire une resa pour cet ete"
  task: "sejour"
  slots: {}
- text: "Nous sommes cinq avec un chien et cherchons un bungalow à partir du 24 juillet."
  task: "sejour"
  slots: {"personnes": 5, "animal": true, "hebergement": "mobilhome", "arrivee": "2027-07-24"}
- text: "place pour un camping car arrivee vendredi depart dimanche"
  task: "sejour"
  slots: {"hebergement": "emplacement", "arrivee": "2027-03-12", "depart": "2027-03-14"}
- text: "Allô ! On vient du Québec pis on aimerait ça louer une cabane dans les arbres du 28 juin au 3 juillet"
  task: "sejour"
  slots: {"hebergement": "cabane", "arrivee": "2027-06-28", "depart": "2027-07-03"}
- text: "Est-ce qu'on peut encore réserver pour dormir chez vous ?"
  task: "sejour"
  slots: {}
- text: "Il nous faudrait la navette samedi à 18h45, on est 3"
  task: "navette"
  slots: {"jour": "2027-03-13", "heure": "18:45", "passagers": 3}
- text: "on a pas de voiture, qqn peut venir nous recuperer ?"
  task: "navette"
  slots: {}
- text: "Navette pour ce soir 8 heures, s'il vous plaît"
  task: "navette"
  slots: {"jour": "2027-03-08", "heure": "20:00"}
- text: "Je crois que ma fille a oublié un doudou lapin gris avant-hier"
  task: "objet_perdu"
  slots: {"objet": "un doudou lapin gris", "jour": "2027-03-06"}
- text: "Bonjour, je vous écris parce que j'ai égaré des affaires pendant mon séjour."
  task: "objet_perdu"
  slots: {}
- text: "jai perdu une gourmette en or samedi dernier, rappelez moi au 0639981274"
  task: "objet_perdu"
  slots: {"objet": "une gourmette en or", "jour": "2027-03-06", "telephone": "+33639981274"}
- text: "Étudiante, je cherche du travail pour juillet-août, vous recrutez ?"
  task: null
- text: "C'est combien pour devenir propriétaire d'un de vos mobil-homes ?"
  task: null
- text: "Qui a gagné le match hier soir ?"
  task: null
- before:
    - "Je voudrais réserver un séjour"
  text: "On a notre propre tente"
  task: "sejour"
  slots: {"hebergement": "emplacement"}
- before:
    - "Je voudrais réserver un séjour"
  text: "un mobilhome pour 6"
  task: "sejour"
  slots: {"hebergement": "mobilhome", "personnes": 6}
- before:
    - "Je voudrais réserver un séjour"
    - edit: {"hebergement": "mobilhome"}
  text: "On arriverait le samedi 31 juillet et on repartirait le 7 août"
  task: "sejour"
  slots: {"arrivee": "2027-07-31", "depart": "2027-08-07"}
- before:
    - "Je voudrais réserver un séjour"
    - edit: {"hebergement": "mobilhome"}
  text: "15/05"
  task: "sejour"
  slots: {"arrivee": "2027-05-15"}
- before:
    - "Je voudrais réserver un séjour"
    - edit: {"hebergement": "mobilhome"}
    - edit: {"arrivee": "2027-07-10"}
  text: "On reste jusqu'au vingt-quatre juillet"
  task: "sejour"
  slots: {"depart": "2027-07-24"}
- before:
    - "Je voudrais réserver un séjour"
    - edit: {"hebergement": "mobilhome"}
    - edit: {"arrivee": "2027-07-10"}
    - edit: {"depart": "2027-07-17"}
  text: "Deux adultes et trois enfants"
  task: "sejour"
  slots: {"personnes": 5}
- before:
    - "Je voudrais réserver un séjour"
    - edit: {"hebergement": "mobilhome"}
    - edit: {"arrivee": "2027-07-10"}
    - edit: {"depart": "2027-07-17"}
    - edit: {"personnes": 4}
  text: "Oui, un petit teckel très sage"
  task: "sejour"
  slots: {"animal": true}
- before:
    - "Je voudrais réserver un séjour"
    - edit: {"hebergement": "mobilhome"}
    - edit: {"arrivee": "2027-07-10"}
    - edit: {"depart": "2027-07-17"}
    - edit: {"personnes": 4}
    - edit: {"animal": true}
  text: "Moi c'est Aurélie Van den Bossche, aurelie.vdb@example.be"
  task: "sejour"
  slots: {"nom": "Aurélie Van den Bossche", "email": "aurelie.vdb@example.be"}
- before:
    - "Je voudrais réserver un séjour"
    - edit: {"hebergement": "mobilhome"}
    - edit: {"arrivee": "2027-07-10"}
    - edit: {"depart": "2027-07-17"}
    - edit: {"personnes": 4}
    - edit: {"animal": true}
    - edit: {"nom": "Paul Girard"}
  text: "thierry point blanc arobase example point fr"
  task: "sejour"
  slots: {"email": "thierry.blanc@example.fr"}
- before:
    - "J'ai besoin de la navette"
  text: "demain midi"
  task: "navette"
  slots: {"jour": "2027-03-09", "heure": "12:00"}
- before:
    - "J'ai besoin de la navette"
    - edit: {"jour": "2027-03-13"}
  text: "Notre train arrive à 21 h 05, donc à cette heure-là"
  task: "navette"
  slots: {"heure": "21:05"}
- before:
    - "J'ai besoin de la navette"
    - edit: {"jour": "2027-03-13"}
  text: "Neuf heures moins le quart du matin"
  task: "navette"
  slots: {"heure": "08:45"}
- before:
    - "J'ai besoin de la navette"
    - edit: {"jour": "2027-03-13"}
    - edit: {"heure": "17:00"}
  text: "18 route de sarlat 46200 souillac"
  task: "navette"
  slots: {"adresse": "18 route de sarlat 46200 souillac"}
- before:
    - "J'ai besoin de la navette"
    - edit: {"jour": "2027-03-13"}
    - edit: {"heure": "17:00"}
    - edit: {"adresse": "2 avenue de la Gare, Souillac"}
  text: "Nous serons quatre, avec 55 kg de bagages"
  task: "navette"
  slots: {"passagers": 4, "bagages": 55}
- before:
    - "J'ai besoin de la navette"
    - edit: {"jour": "2027-03-13"}
    - edit: {"heure": "17:00"}
    - edit: {"adresse": "2 avenue de la Gare, Souillac"}
    - edit: {"passagers": 2}
  text: "Une vingtaine de kilos"
  task: "navette"
  slots: {"bagages": 20}
- before:
    - "J'ai besoin de la navette"
    - edit: {"jour": "2027-03-13"}
    - edit: {"heure": "17:00"}
    - edit: {"adresse": "2 avenue de la Gare, Souillac"}
    - edit: {"passagers": 2}
    - edit: {"bagages": 30}
  text: "Mon GSM : +32 470 12 34 56"
  task: "navette"
  slots: {"telephone": "+32470123456"}
- before:
    - "J'ai oublié quelque chose au camping"
  text: "Des lunettes de vue dans un étui bleu"
  task: "objet_perdu"
  slots: {"objet": "Des lunettes de vue dans un étui bleu"}
- before:
    - "J'ai oublié quelque chose au camping"
    - edit: {"objet": "un appareil photo"}
  text: "Il y a trois jours"
  task: "objet_perdu"
  slots: {"jour": "2027-03-05"}
- before:
    - "J'ai oublié quelque chose au camping"
    - edit: {"objet": "un appareil photo"}
    - edit: {"jour": "2027-03-06"}
  text: "Je l'avais payé 1 250 €"
  task: "objet_perdu"
  slots: {"valeur": 1250}
- before:
    - "J'ai oublié quelque chose au camping"
    - edit: {"objet": "un appareil photo"}
    - edit: {"jour": "2027-03-06"}
    - edit: {"valeur": 200}
  text: "karim benali"
  task: "objet_perdu"
  slots: {"nom": "karim benali"}
- before:
    - "Je voudrais réserver un séjour"
    - edit: {"hebergement": "mobilhome"}
    - edit: {"arrivee": "2027-07-10"}
    - edit: {"depart": "2027-07-17"}
    - edit: {"personnes": 4}
  text: "Oups, on sera 6 et pas 4"
  task: "sejour"
  slots: {"personnes": 6}
- before:
    - "Je voudrais réserver un séjour"
    - edit: {"hebergement": "mobilhome"}
    - edit: {"arrivee": "2027-07-10"}
    - edit: {"depart": "2027-07-17"}
  text: "Finalement on repart le 18 juillet"
  task: "sejour"
  slots: {"depart": "2027-07-18"}
- before:
    - "Je voudrais réserver un séjour"
    - edit: {"hebergement": "mobilhome"}
    - edit: {"arrivee": "2027-07-10"}
    - edit: {"depart": "2027-07-17"}
    - edit: {"personnes": 4}
    - edit: {"animal": true}
    - edit: {"nom": "Paul Girard"}
    - edit: {"email": "p.girard@example.fr"}
  text: "en fait on vient sans le chien"
  task: "sejour"
  slots: {"animal": false}
- before:
    - "Je voudrais réserver un séjour"
    - edit: {"hebergement": "mobilhome"}
    - edit: {"arrivee": "2027-07-10"}
    - edit: {"depart": "2027-07-17"}
    - edit: {"personnes": 4}
    - edit: {"animal": true}
  text: "Tout compte fait, la yourte plutôt que le mobil-home"
  task: "sejour"
  slots: {"hebergement": "yourte"}
- before:
    - "J'ai besoin de la navette"
    - edit: {"jour": "2027-03-13"}
    - edit: {"heure": "17:00"}
    - edit: {"adresse": "2 avenue de la Gare, Souillac"}
  text: "Je me suis trompée de jour, c'est dimanche"
  task: "navette"
  slots: {"jour": "2027-03-14"}
- before:
    - "J'ai besoin de la navette"
    - edit: {"jour": "2027-03-13"}
    - edit: {"heure": "17:00"}
    - edit: {"adresse": "2 avenue de la Gare, Souillac"}
    - edit: {"passagers": 2}
    - edit: {"bagages": 30}
    - edit: {"telephone": "+33639985566"}
  text: "une heure plus tot svp"
  task: "navette"
  slots: {"heure": "16:00"}
- before:
    - "J'ai oublié quelque chose au camping"
    - edit: {"objet": "un appareil photo"}
    - edit: {"jour": "2027-03-06"}
    - edit: {"valeur": 200}
  text: "Je viens de retrouver la facture : il vaut 349,90 €"
  task: "objet_perdu"
  slots: {"valeur": 349.9}
- before:
    - "J'ai oublié quelque chose au camping"
    - edit: {"objet": "un appareil photo"}
    - edit: {"jour": "2027-03-06"}
    - edit: {"valeur": 200}
    - edit: {"nom": "Léa Fabre"}
    - edit: {"telephone": "+33639987788"}
  text: "Mauvais numéro, désolée, c'est le 06 39 98 77 89"
  task: "objet_perdu"
  slots: {"telephone": "+33639987789"}
- before:
    - "Je voudrais réserver un séjour"
    - edit: {"hebergement": "mobilhome"}
    - edit: {"arrivee": "2027-07-10"}
    - edit: {"depart": "2027-07-17"}
    - edit: {"personnes": 4}
    - edit: {"animal": true}
    - edit: {"nom": "Paul Girard"}
    - edit: {"email": "p.girard@example.fr"}
  text: "Ça marche, on valide !"
  task: "sejour"
  then: "confirmed"
- before:
    - "J'ai oublié quelque chose au camping"
    - edit: {"objet": "un appareil photo"}
    - edit: {"jour": "2027-03-06"}
    - edit: {"valeur": 200}
    - edit: {"nom": "Léa Fabre"}
    - edit: {"telephone": "+33639987788"}
  text: "Oui c'est bien ça"
  task: "objet_perdu"
  then: "confirmed"
- before:
    - "J'ai besoin de la navette"
    - edit: {"jour": "2027-03-13"}
    - edit: {"heure": "17:00"}
    - edit: {"adresse": "2 avenue de la Gare, Souillac"}
    - edit: {"passagers": 2}
    - edit: {"bagages": 30}
    - edit: {"telephone": "+33639985566"}
  text: "ok mais on sera 3 passagers"
  task: "navette"
  slots: {"passagers": 3}
- before:
    - "Je voudrais réserver un séjour"
    - edit: {"hebergement": "mobilhome"}
    - edit: {"arrivee": "2027-07-10"}
    - edit: {"depart": "2027-07-17"}
    - edit: {"personnes": 4}
    - edit: {"animal": true}
    - edit: {"nom": "Paul Girard"}
    - edit: {"email": "p.girard@example.fr"}
  text: "Bon, on a changé d'avis, on ne viendra pas. Annulez tout."
  task: null
- before:
    - "Je voudrais réserver un séjour"
    - edit: {"hebergement": "mobilhome"}
    - edit: {"arrivee": "2027-07-10"}
    - edit: {"depart": "2027-07-17"}
  text: "La piscine est chauffée ?"
  task: "sejour"
- before:
    - "Je voudrais réserver un séjour"
    - edit: {"hebergement": "mobilhome"}
    - edit: {"arrivee": "2027-07-10"}
    - edit: {"depart": "2027-07-17"}
    - edit: {"personnes": 4}
    - edit: {"animal": true}
    - edit: {"nom": "Paul Girard"}
    - edit: {"email": "p.girard@example.fr"}
  text: "Je dois d'abord en parler à ma femme"
  task: "sejour"
- before:
    - "J'ai besoin de la navette"
    - edit: {"jour": "2027-03-13"}
    - edit: {"heure": "17:00"}
    - edit: {"adresse": "2 avenue de la Gare, Souillac"}
    - edit: {"passagers": 2}
  text: "c bon oubliez on prendra un taxi"
  task: null
