name: Camping des Trois Saules
about: Au bord de la Dordogne, ouvert toute l'année
languages: [fr]
timezone: Europe/Paris
region: FR
contact: L'accueil répond au 05 36 49 21 07.
unsupported:
  emploi:
    examples: ["Cherchez-vous des saisonniers ?", "Je voudrais déposer mon CV", "Avez-vous un job d'été ?"]
    reply: Nous ne traitons pas les candidatures ici.
  vente:
    examples: ["Je veux acheter un mobil-home", "Avez-vous des parcelles à vendre ?", "Rachetez-vous les caravanes ?"]
    reply: Nous ne vendons et n'achetons ni hébergements ni parcelles.
tasks:
  sejour:
    about: Réserver un séjour
    examples:
      - Je voudrais réserver un séjour
      - Avez-vous de la place pour les vacances ?
      - Un mobil-home du 3 au 10 juillet pour 4 personnes
      - text: Réservation d'un emplacement au nom de Marc Delorme
        slots: {hebergement: emplacement, nom: Marc Delorme}
      - On aimerait venir camper quelques nuits
    slots:
      hebergement:
        label: Hébergement
        ask: Quel hébergement souhaitez-vous ?
        options:
          emplacement: {label: Emplacement, synonyms: [tente, caravane, camping-car]}
          mobilhome: {label: Mobil-home, synonyms: [mobile home, bungalow]}
          cabane: {label: Cabane perchée, synonyms: [cabane, cabane dans les arbres]}
          yourte: {label: Yourte, synonyms: [yourte mongole]}
      arrivee: {type: date, min: today, label: Arrivée, ask: "Quel jour arrivez-vous ?"}
      depart: {type: date, min: today, label: Départ, ask: "Quel jour repartez-vous ?"}
      personnes: {type: integer, min: 1, max: 12, label: Personnes, ask: "Combien serez-vous ?"}
      animal: {type: boolean, label: Animal, ask: "Venez-vous avec un animal ?", cues: [chien, chat]}
      nom: {type: text, label: Nom, ask: "À quel nom dois-je réserver ?"}
      email: {type: email, label: E-mail, ask: "Quelle est votre adresse e-mail ?"}
  navette:
    about: Réserver la navette du camping
    examples:
      - J'ai besoin de la navette
      - Pouvez-vous venir nous chercher ?
      - Une navette demain à 15h pour deux passagers
      - text: Il faudrait nous prendre au 4 place du Marché à Souillac
        slots: {adresse: 4 place du Marché à Souillac}
      - Réserver un transfert jusqu'au camping
    slots:
      jour: {type: date, min: today, label: Jour, ask: "Pour quel jour ?"}
      heure: {type: time, label: Heure, ask: "À quelle heure ?"}
      adresse: {type: text, label: Adresse de prise en charge, ask: "À quelle adresse faut-il venir vous chercher ?"}
      passagers: {type: integer, min: 1, max: 8, label: Passagers, ask: "Combien de passagers ?", cues: [personnes]}
      bagages: {type: number, unit: kg, max: 200, label: Poids des bagages, ask: "Combien pèsent vos bagages, à peu près ?"}
      telephone: {type: phone, label: Portable, ask: "Quel est votre numéro de portable ?"}
  objet_perdu:
    about: Signaler un objet perdu ou oublié
    examples:
      - J'ai oublié quelque chose au camping
      - Je voudrais déclarer une perte
      - text: J'ai perdu une montre en argent hier
        slots: {objet: une montre en argent, jour: hier}
      - text: Nous avons laissé un sac à dos rouge en partant
        slots: {objet: un sac à dos rouge}
      - Avez-vous un service des objets trouvés ?
    slots:
      objet: {type: text, label: Objet, ask: "Pouvez-vous décrire l'objet ?"}
      jour: {type: date, max: today, label: Date de la perte, ask: "Quand l'avez-vous perdu ?"}
      valeur: {type: money, currency: EUR, label: Valeur, ask: "Quelle est sa valeur approximative ?"}
      nom: {type: text, label: Nom, ask: "Quel est votre nom ?"}
      telephone: {type: phone, label: Téléphone, ask: "À quel numéro vous rappeler ?"}
