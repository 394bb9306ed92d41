name: Les Coursiers du Rhône
about: Livraisons à vélo cargo dans Lyon et sa proche banlieue
languages: [fr]
timezone: Europe/Paris
region: FR
contact: "Appelez le dispatch au 04 65 71 20 20, du lundi au samedi."
tasks:
  course:
    about: Faire livrer un pli ou un colis
    examples:
      - Je voudrais faire livrer quelque chose
      - J'ai besoin d'un coursier
      - Pouvez-vous passer prendre un colis demain à 10h ?
      - text: Une enveloppe à déposer au 8 rue Mercière pour Hélène Garnier
        slots: {envoi: pli, adresse: 8 rue Mercière, destinataire: Hélène Garnier}
      - text: "Commander une course pour un carton de 6 kg, à livrer 21 avenue Berthelot"
        slots: {envoi: colis, poids: 6, adresse: 21 avenue Berthelot}
    slots:
      envoi:
        label: Type d'envoi
        ask: Que faut-il transporter ?
        options:
          pli: {label: Pli, synonyms: [enveloppe, courrier, lettre, documents]}
          colis: {label: Colis, synonyms: [paquet, carton, boîte]}
          frais: {label: Produits frais, synonyms: [réfrigéré, denrées, surgelés]}
      poids: {type: number, unit: kg, max: 80, label: Poids, ask: "Combien pèse l'envoi ?"}
      jour: {type: date, min: today, label: Jour, ask: "Quel jour devons-nous passer ?"}
      heure: {type: time, min: "08:00", max: "19:00", label: Heure d'enlèvement, ask: "À quelle heure ?"}
      adresse: {type: text, label: Adresse de livraison, ask: "À quelle adresse faut-il livrer ?"}
      destinataire: {type: text, label: Destinataire, ask: "Quel est le nom du destinataire ?"}
      fragile: {type: boolean, label: Fragile, ask: "Le contenu est-il fragile ?"}
      telephone: {type: phone, label: Téléphone, ask: "À quel numéro le coursier peut-il vous joindre ?"}
  reclamation:
    about: Faire une réclamation sur une livraison
    examples:
      - Je souhaite faire une réclamation
      - Ma livraison s'est mal passée
      - Mon envoi est arrivé abîmé et je veux être remboursé
      - text: "Je signale un problème sur la livraison d'hier : le carton était éventré"
        slots: {date_livraison: hier, probleme: le carton était éventré}
      - Comment être indemnisé pour un envoi perdu ?
    slots:
      date_livraison: {type: date, max: today, label: Date de la livraison, ask: "Quel jour la livraison a-t-elle eu lieu ?"}
      probleme: {type: text, label: Problème, ask: "Que s'est-il passé ?"}
      montant: {type: money, currency: EUR, label: Montant du préjudice, ask: "À combien estimez-vous le préjudice ?"}
      email: {type: email, label: E-mail, ask: "À quelle adresse e-mail devons-nous répondre ?"}
  compte:
    about: Ouvrir un compte professionnel
    examples:
      - Je veux ouvrir un compte pro
      - Nous cherchons un contrat pour des livraisons régulières
      - Peut-on avoir un compte entreprise avec facture mensuelle ?
      - text: "Création d'un compte pour la société Optique Bellecour, 15 courses par semaine"
        slots: {societe: Optique Bellecour, courses: 15}
      - J'aimerais devenir client professionnel
    slots:
      societe: {type: text, label: Société, ask: "Quel est le nom de votre société ?"}
      courses: {type: integer, min: 1, max: 500, label: Courses par semaine, ask: "Combien de courses par semaine prévoyez-vous ?"}
      paiement:
        label: Paiement
        ask: Comment souhaitez-vous régler ?
        options:
          prelevement: {label: Prélèvement, synonyms: [SEPA, prélèvement automatique]}
          virement: {label: Virement, synonyms: [virement bancaire]}
          carte: {label: Carte bancaire, synonyms: [CB, carte, carte bleue]}
      email: {type: email, label: E-mail, ask: "Quelle est votre adresse e-mail ?"}
