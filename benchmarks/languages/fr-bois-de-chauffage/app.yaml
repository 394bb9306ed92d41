name: Les Bûches du Morvan
about: Bois de chauffage livré chez vous et ramonage
languages: [fr]
timezone: Europe/Paris
region: FR
tasks:
  commande:
    about: Commander du bois de chauffage
    examples:
      - Je voudrais commander du bois
      - Il me faut 4 stères de chêne pour l'hiver
      - Est-ce que vous pouvez me livrer des bûches jeudi ?
      - text: Une livraison de hêtre en 50 cm au 8 rue des Tilleuls à Avallon
        slots: {essence: hetre, longueur: 50, adresse: 8 rue des Tilleuls à Avallon}
      - text: "Bonjour, ici Paul Renard, je reprends 6 stères de bois sec"
        slots: {nom: Paul Renard, steres: 6}
    slots:
      essence:
        label: Essence
        ask: Quelle essence de bois souhaitez-vous ?
        options:
          chene: {label: Chêne, synonyms: [chêne blanc]}
          hetre: {label: Hêtre, synonyms: [fayard]}
          charme: {label: Charme, synonyms: [charmille]}
          melange: {label: Mélange, synonyms: [mixte, panaché, un peu de tout]}
      steres: {type: integer, min: 1, max: 30, label: Nombre de stères, ask: "Combien de stères vous faut-il ?", cues: [stère, stères]}
      longueur: {type: number, unit: cm, min: 20, max: 100, label: Longueur des bûches, ask: "Quelle longueur de bûches, en centimètres ?"}
      jour: {type: date, min: today, label: Jour de livraison, ask: "Quel jour souhaitez-vous être livré ?"}
      adresse: {type: text, label: Adresse, ask: "À quelle adresse faut-il livrer ?"}
      rangement: {type: boolean, label: Rangement du bois, ask: "Voulez-vous que nous rangions le bois ?", cues: [rangement, ranger, empiler]}
      nom: {type: text, label: Nom, ask: "À quel nom est la commande ?"}
  ramonage:
    about: Prendre rendez-vous pour un ramonage
    examples:
      - Je souhaite prendre rendez-vous pour un ramonage
      - Il faudrait ramoner ma cheminée
      - Un ramoneur peut-il passer mardi à 14h ?
      - J'ai besoin du certificat de ramonage pour mon assurance
      - text: Nettoyage du conduit de mon poêle au 3 place du Marché à Saulieu
        slots: {appareil: poele, adresse: 3 place du Marché à Saulieu}
    slots:
      appareil:
        label: Appareil
        ask: Quel appareil faut-il ramoner ?
        options:
          cheminee: {label: Cheminée ouverte, synonyms: [cheminée, foyer ouvert]}
          insert: {label: Insert, synonyms: [foyer fermé, cassette]}
          poele: {label: Poêle, synonyms: [poêle à bois, poêle à granulés]}
          chaudiere: {label: Chaudière, synonyms: [chauffage central]}
      jour: {type: date, min: today, label: Jour, ask: "Quel jour vous conviendrait ?"}
      heure: {type: time, min: "08:00", max: "18:00", label: Heure, ask: "À quelle heure pouvons-nous passer ?"}
      adresse: {type: text, label: Adresse, ask: "Quelle est votre adresse ?"}
      telephone: {type: phone, label: Téléphone, ask: "À quel numéro peut-on vous joindre ?"}
  reclamation:
    about: Faire une réclamation sur une livraison
    examples:
      - Je veux faire une réclamation
      - Je ne suis pas satisfait de ma dernière livraison
      - Je demande un remboursement sur ma facture de 320 euros
      - text: "Souci avec la livraison d'hier : le bois est humide"
        slots: {probleme: le bois est humide, livre_le: hier}
      - text: Je vous écris parce que les bûches sont trop longues
        slots: {probleme: les bûches sont trop longues}
    slots:
      livre_le: {type: date, max: today, label: Date de la livraison, ask: "Quand avez-vous été livré ?"}
      montant: {type: money, currency: EUR, label: Montant de la facture, ask: "Quel était le montant de la facture ?"}
      probleme: {type: text, label: Problème, ask: "Quel est le problème ?"}
      email: {type: email, label: E-mail, ask: "À quelle adresse e-mail pouvons-nous vous répondre ?"}
unsupported:
  elagage:
    examples:
      - Pouvez-vous abattre un arbre dans mon jardin ?
      - Faites-vous de l'élagage ?
      - Je cherche quelqu'un pour tailler ma haie
    reply: Nous ne faisons ni abattage, ni élagage, ni taille.
  fioul:
    examples:
      - Livrez-vous du fioul ?
      - Je voudrais 1000 litres de mazout
      - Vendez-vous des bouteilles de gaz ?
    reply: Nous ne vendons ni fioul ni gaz.
