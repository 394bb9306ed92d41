name: Plumeau et Compagnie
about: Ménage à domicile à Lille et alentour
languages: [fr]
timezone: Europe/Paris
region: FR
contact: L'agence répond au 03 53 01 27 44.
tasks:
  menage:
    about: Réserver un ménage
    examples:
      - Je voudrais réserver un ménage
      - Je cherche quelqu'un pour nettoyer mon logement
      - Un grand nettoyage vendredi à 9h pour 60 m²
      - text: Pouvez-vous faire le ménage au 15 rue Nationale à Lille ?
        slots: {adresse: 15 rue Nationale à Lille}
      - Il me faut une aide ménagère
    slots:
      formule:
        label: Formule
        ask: Quelle formule souhaitez-vous ?
        options:
          entretien: {label: Entretien courant, synonyms: [classique, standard, entretien]}
          complet: {label: Grand nettoyage, synonyms: [à fond, ménage de printemps, grand ménage]}
          bail: {label: Fin de bail, synonyms: [état des lieux, sortie de location]}
          chantier: {label: Fin de chantier, synonyms: [après travaux]}
      surface: {type: number, unit: m2, min: 9, max: 600, label: Surface, ask: "Quelle est la surface du logement ?"}
      jour: {type: date, min: today, label: Jour, ask: "Quel jour ?"}
      heure: {type: time, min: "07:00", max: "18:30", label: Heure, ask: "À quelle heure devons-nous arriver ?"}
      vitres: {type: boolean, label: Vitres, ask: "Faut-il aussi faire les vitres ?", cues: [carreaux, fenêtres]}
      adresse: {type: text, label: Adresse, ask: "Quelle est l'adresse ?"}
      telephone: {type: phone, label: Téléphone, ask: "Votre numéro de téléphone ?"}
  cadeau:
    about: Offrir une carte cadeau
    examples:
      - Je voudrais offrir une carte cadeau
      - Faites-vous des bons cadeaux ?
      - text: Un bon cadeau de 80 euros pour Sophie Lambert
        slots: {montant: 80, beneficiaire: Sophie Lambert}
      - J'aimerais offrir des heures de ménage
      - Acheter deux cartes cadeaux
    slots:
      montant: {type: money, currency: EUR, min: 20, max: 2000, label: Montant, ask: "De quel montant ?"}
      nombre: {type: integer, min: 1, max: 100, label: Nombre de cartes, ask: "Combien de cartes voulez-vous ?", cues: [cartes, bons]}
      beneficiaire: {type: text, label: Bénéficiaire, ask: "Quel est le nom du bénéficiaire ?"}
      email: {type: email, label: E-mail, ask: "À quelle adresse e-mail faut-il l'envoyer ?"}
  reclamation:
    about: Signaler un problème après une intervention
    examples:
      - Je veux faire une réclamation
      - Je ne suis pas content de votre passage
      - text: "Je signale un problème : le four n'a pas été nettoyé"
        slots: {probleme: le four n'a pas été nettoyé}
      - text: "Réclamation pour le ménage d'hier, un vase a été cassé"
        slots: {jour: hier, probleme: un vase a été cassé}
      - La prestation s'est mal passée
    slots:
      probleme: {type: text, label: Problème, ask: "Que s'est-il passé ?"}
      jour: {type: date, max: today, label: Date de l'intervention, ask: "Quel jour a eu lieu l'intervention ?"}
      nom: {type: text, label: Nom, ask: "Quel est votre nom ?"}
      email: {type: email, label: E-mail, ask: "À quelle adresse e-mail vous répondre ?"}
