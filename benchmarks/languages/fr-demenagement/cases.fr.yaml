# Model-written and model-labelled.
# Run with --now 2027-03-08T10:00

# openings
- text: "Bonjour, nous déménageons le samedi 10 avril et il y a environ 35 m³ à transporter."
  task: "demenagement"
  slots: {"jour": "2027-04-10", "volume": 35}
- text: "slt je demenage bientot vous pouvez me faire un prix"
  task: "demenagement"
  slots: {}
- text: "Il me faudrait une équipe le 1er juin à 8h pour mon déménagement, formule éco"
  task: "demenagement"
  slots: {"jour": "2027-06-01", "heure": "08:00", "formule": "economique"}
- text: "Madame, Monsieur, suite à une mutation je dois déménager et je souhaiterais faire appel à vos services. Cordialement, Hélène Marchand"
  task: "demenagement"
  slots: {"nom": "Hélène Marchand"}
- text: "demenagement le 27/03, 18m3, pas d'ascenseur"
  task: "demenagement"
  slots: {"jour": "2027-03-27", "volume": 18, "ascenseur": false}
- text: "Je quitte mon appart du 47 boulevard Voltaire à Paris, vous pouvez vous occuper du déménagement ?"
  task: "demenagement"
  slots: {"adresse": "47 boulevard Voltaire à Paris"}
- text: "Je pars six mois à l'étranger, il me faudrait un grand box pour toute cette durée"
  task: "garde_meuble"
  slots: {"mois": 6, "taille": "grand"}
- text: "location box"
  task: "garde_meuble"
  slots: {}
- text: "Est-ce que je peux entreposer mes meubles chez vous dès jeudi ? Pas plus de 120 € par mois."
  task: "garde_meuble"
  slots: {"debut": "2027-03-11", "budget": 120}
- text: "bjr besoin dun garde meuble pour 2 mois a partir du 15 mars"
  task: "garde_meuble"
  slots: {"mois": 2, "debut": "2027-03-15"}
- text: "Je viens faire une réclamation : la porte du frigo est enfoncée"
  task: "dommage"
  slots: {"description": "la porte du frigo est enfoncée"}
- text: "Pas content du tout. Il y a eu de la casse pendant mon déménagement d'avant-hier et je veux être indemnisé."
  task: "dommage"
  slots: {"jour": "2027-03-06"}
- text: "Bonjour, j'ai le permis poids lourd, vous embauchez en ce moment ?"
  task: null
- text: "je peux vous louer juste un fourgon samedi ? je conduis moi meme"
  task: null
- text: "Vous connaissez un bon plombier dans le coin ?"
  task: null

# answers
- before: ["Je voudrais organiser mon déménagement"]
  text: "le 3 avril"
  task: "demenagement"
  slots: {"jour": "2027-04-03"}
- before: ["Je voudrais organiser mon déménagement"]
  text: "Ce serait pour vendredi 19, vers 8 h 30 si possible"
  task: "demenagement"
  slots: {"jour": "2027-03-19", "heure": "08:30"}
- before: ["Je voudrais organiser mon déménagement", {"edit": {"jour": "2027-03-25"}}]
  text: "huit heures moins le quart"
  task: "demenagement"
  slots: {"heure": "07:45"}
- before: ["Je voudrais organiser mon déménagement", {"edit": {"jour": "2027-03-25"}}]
  text: "vers 2h de l'aprem"
  task: "demenagement"
  slots: {"heure": "14:00"}
- before: ["Je voudrais organiser mon déménagement", {"edit": {"jour": "2027-03-25"}}, {"edit": {"heure": "09:00"}}]
  text: "14 bis avenue Jean-Jaurès, 69007 Lyon"
  task: "demenagement"
  slots: {"adresse": "14 bis avenue Jean-Jaurès, 69007 Lyon"}
- before: ["Je voudrais organiser mon déménagement", {"edit": {"jour": "2027-03-25"}}, {"edit": {"heure": "09:00"}}]
  text: "on habite au 3 impasse des peupliers a blois"
  task: "demenagement"
  slots: {"adresse": "3 impasse des peupliers a blois"}
- before: ["Je voudrais organiser mon déménagement", {"edit": {"jour": "2027-03-25"}}, {"edit": {"heure": "09:00"}}, {"edit": {"adresse": "8 rue Colbert à Tours"}}]
  text: "Je dirais dans les trente-cinq mètres cubes"
  task: "demenagement"
  slots: {"volume": 35}
- before: ["Je voudrais organiser mon déménagement", {"edit": {"jour": "2027-03-25"}}, {"edit": {"heure": "09:00"}}, {"edit": {"adresse": "8 rue Colbert à Tours"}}]
  text: "12,5 m3 et c'est sans ascenseur"
  task: "demenagement"
  slots: {"volume": 12.5, "ascenseur": false}
- before: ["Je voudrais organiser mon déménagement", {"edit": {"jour": "2027-03-25"}}, {"edit": {"heure": "09:00"}}, {"edit": {"adresse": "8 rue Colbert à Tours"}}, {"edit": {"volume": 20}}]
  text: "Hélas non, tout se fait par l'escalier"
  task: "demenagement"
  slots: {"ascenseur": false}
- before: ["Je voudrais organiser mon déménagement", {"edit": {"jour": "2027-03-25"}}, {"edit": {"heure": "09:00"}}, {"edit": {"adresse": "8 rue Colbert à Tours"}}, {"edit": {"volume": 20}}, {"edit": {"ascenseur": true}}]
  text: "on va prendre la moins chere"
  task: "demenagement"
  slots: {"formule": "economique"}
- before: ["Je voudrais organiser mon déménagement", {"edit": {"jour": "2027-03-25"}}, {"edit": {"heure": "09:00"}}, {"edit": {"adresse": "8 rue Colbert à Tours"}}, {"edit": {"volume": 20}}, {"edit": {"ascenseur": true}}, {"edit": {"formule": "standard"}}]
  text: "Mettez-le au nom de Karim Benali, 06 39 98 45 71"
  task: "demenagement"
  slots: {"nom": "Karim Benali", "telephone": "+33639984571"}
- before: ["Je voudrais organiser mon déménagement", {"edit": {"jour": "2027-03-25"}}, {"edit": {"heure": "09:00"}}, {"edit": {"adresse": "8 rue Colbert à Tours"}}, {"edit": {"volume": 20}}, {"edit": {"ascenseur": true}}, {"edit": {"formule": "standard"}}, {"edit": {"nom": "Paul Girard"}}]
  text: "06.39.98.20.14"
  task: "demenagement"
  slots: {"telephone": "+33639982014"}
- before: ["Je cherche un garde-meuble"]
  text: "dans trois semaines"
  task: "garde_meuble"
  slots: {"debut": "2027-03-29"}
- before: ["Je cherche un garde-meuble", {"edit": {"debut": "2027-04-05"}}]
  text: "Un an"
  task: "garde_meuble"
  slots: {"mois": 12}
- before: ["Je cherche un garde-meuble", {"edit": {"debut": "2027-04-05"}}, {"edit": {"mois": 4}}]
  text: "Une taille moyenne devrait suffire, merci"
  task: "garde_meuble"
  slots: {"taille": "moyen"}
- before: ["Je cherche un garde-meuble", {"edit": {"debut": "2027-04-05"}}, {"edit": {"mois": 4}}, {"edit": {"taille": "moyen"}}]
  text: "quatre-vingt-quinze euros maxi"
  task: "garde_meuble"
  slots: {"budget": 95}
- before: ["Je veux déclarer un dommage"]
  text: "Deux pieds de la commode sont cassés et le tiroir ne ferme plus"
  task: "dommage"
  slots: {"description": "Deux pieds de la commode sont cassés et le tiroir ne ferme plus"}
- before: ["Je veux déclarer un dommage", {"edit": {"description": "le buffet est rayé"}}]
  text: "C'était jeudi dernier"
  task: "dommage"
  slots: {"jour": "2027-03-04"}
- before: ["Je veux déclarer un dommage", {"edit": {"description": "le buffet est rayé"}}, {"edit": {"jour": "2027-03-02"}}]
  text: "Le devis de l'ébéniste s'élève à 1 250,50 €"
  task: "dommage"
  slots: {"montant": 1250.5}
- before: ["Je veux déclarer un dommage", {"edit": {"description": "le buffet est rayé"}}, {"edit": {"jour": "2027-03-02"}}, {"edit": {"montant": 300}}, {"edit": {"nom": "Anne Roux"}}]
  text: "c'est n.leroy arobase example point fr"
  task: "dommage"
  slots: {"email": "n.leroy@example.fr"}

# corrections
- before: ["Je voudrais organiser mon déménagement", {"edit": {"jour": "2027-03-25"}}, {"edit": {"heure": "09:00"}}]
  text: "Pardon, pas le 25, le 26"
  task: "demenagement"
  slots: {"jour": "2027-03-26"}
- before: ["Je voudrais organiser mon déménagement", {"edit": {"jour": "2027-03-25"}}, {"edit": {"heure": "09:00"}}, {"edit": {"adresse": "8 rue Colbert à Tours"}}, {"edit": {"volume": 20}}]
  text: "en fait ya plutot 28 m3 avec la cave"
  task: "demenagement"
  slots: {"volume": 28}
- before: ["Je voudrais organiser mon déménagement", {"edit": {"jour": "2027-03-25"}}, {"edit": {"heure": "09:00"}}, {"edit": {"adresse": "8 rue Colbert à Tours"}}, {"edit": {"volume": 20}}, {"edit": {"ascenseur": true}}, {"edit": {"formule": "standard"}}, {"edit": {"nom": "Paul Girard"}}, {"edit": {"telephone": "+33639981122"}}]
  text: "Vous pouvez venir une heure plus tard ?"
  task: "demenagement"
  slots: {"heure": "10:00"}
- before: ["Je voudrais organiser mon déménagement", {"edit": {"jour": "2027-03-25"}}, {"edit": {"heure": "09:00"}}, {"edit": {"adresse": "8 rue Colbert à Tours"}}, {"edit": {"volume": 20}}, {"edit": {"ascenseur": true}}, {"edit": {"formule": "standard"}}, {"edit": {"nom": "Paul Girard"}}]
  text: "Je me suis trompé dans le nom, c'est Paul Gérard"
  task: "demenagement"
  slots: {"nom": "Paul Gérard"}
- before: ["Je cherche un garde-meuble", {"edit": {"debut": "2027-04-05"}}, {"edit": {"mois": 4}}, {"edit": {"taille": "moyen"}}]
  text: "Tout compte fait ce sera 7 mois au lieu de 4"
  task: "garde_meuble"
  slots: {"mois": 7}
- before: ["Je cherche un garde-meuble", {"edit": {"debut": "2027-04-05"}}, {"edit": {"mois": 4}}, {"edit": {"taille": "moyen"}}, {"edit": {"budget": 90}}, {"edit": {"email": "paul.girard@example.com"}}]
  text: "le grand plutot que le moyen"
  task: "garde_meuble"
  slots: {"taille": "grand"}
- before: ["Je veux déclarer un dommage", {"edit": {"description": "le buffet est rayé"}}, {"edit": {"jour": "2027-03-02"}}, {"edit": {"montant": 300}}]
  text: "Oups, je voulais dire 380 euros"
  task: "dommage"
  slots: {"montant": 380}
- before: ["Je voudrais organiser mon déménagement", {"edit": {"jour": "2027-03-25"}}, {"edit": {"heure": "09:00"}}, {"edit": {"adresse": "8 rue Colbert à Tours"}}, {"edit": {"volume": 20}}, {"edit": {"ascenseur": true}}, {"edit": {"formule": "standard"}}, {"edit": {"nom": "Paul Girard"}}, {"edit": {"telephone": "+33639981122"}}]
  text: "Attention, il n'y a pas d'ascenseur, j'ai répondu trop vite"
  task: "demenagement"
  slots: {"ascenseur": false}

# others
- before: ["Je voudrais organiser mon déménagement", {"edit": {"jour": "2027-03-25"}}, {"edit": {"heure": "09:00"}}, {"edit": {"adresse": "8 rue Colbert à Tours"}}, {"edit": {"volume": 20}}, {"edit": {"ascenseur": true}}, {"edit": {"formule": "standard"}}, {"edit": {"nom": "Paul Girard"}}, {"edit": {"telephone": "+33639981122"}}]
  text: "Tout est bon pour moi, vous pouvez valider"
  task: "demenagement"
  then: "confirmed"
- before: ["Je cherche un garde-meuble", {"edit": {"debut": "2027-04-05"}}, {"edit": {"mois": 4}}, {"edit": {"taille": "moyen"}}, {"edit": {"budget": 90}}, {"edit": {"email": "paul.girard@example.com"}}]
  text: "ok ca marche"
  task: "garde_meuble"
  then: "confirmed"
- before: ["Je voudrais organiser mon déménagement", {"edit": {"jour": "2027-03-25"}}, {"edit": {"heure": "09:00"}}, {"edit": {"adresse": "8 rue Colbert à Tours"}}, {"edit": {"volume": 20}}, {"edit": {"ascenseur": true}}, {"edit": {"formule": "standard"}}, {"edit": {"nom": "Paul Girard"}}, {"edit": {"telephone": "+33639981122"}}]
  text: "Oui, mais en formule luxe"
  task: "demenagement"
  slots: {"formule": "luxe"}
- before: ["Je cherche un garde-meuble", {"edit": {"debut": "2027-04-05"}}, {"edit": {"mois": 4}}]
  text: "Laissez tomber, j'ai trouvé une autre solution"
  task: null
- before: ["Je voudrais organiser mon déménagement", {"edit": {"jour": "2027-03-25"}}, {"edit": {"heure": "09:00"}}, {"edit": {"adresse": "8 rue Colbert à Tours"}}, {"edit": {"volume": 20}}, {"edit": {"ascenseur": true}}, {"edit": {"formule": "standard"}}, {"edit": {"nom": "Paul Girard"}}, {"edit": {"telephone": "+33639981122"}}]
  text: "Est-ce qu'on peut payer en trois fois ?"
  task: "demenagement"
- before: ["Je veux déclarer un dommage", {"edit": {"description": "le buffet est rayé"}}, {"edit": {"jour": "2027-03-02"}}, {"edit": {"montant": 300}}]
  text: "attendez 2 sec je reviens"
  task: "dommage"
- before: ["Je cherche un garde-meuble", {"edit": {"debut": "2027-04-05"}}, {"edit": {"mois": 4}}, {"edit": {"taille": "moyen"}}, {"edit": {"budget": 90}}, {"edit": {"email": "paul.girard@example.com"}}]
  text: "Je ne valide pas encore, je dois en parler à ma femme"
  task: "garde_meuble"
