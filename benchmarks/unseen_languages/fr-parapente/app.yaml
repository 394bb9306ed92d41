name: Les Ailes du Semnoz
about: Vols en parapente biplace et stages au-dessus du lac d'Annecy
languages: [fr]
timezone: Europe/Paris
region: FR
contact: "L'accueil répond au 04 65 71 33 10."
unsupported:
  materiel:
    examples: [Vendez-vous des voiles d'occasion ?, Je veux acheter une sellette, Faites-vous la révision des ailes ?]
    reply: Nous ne vendons et ne révisons pas de matériel.
  autres_activites:
    examples: [Je voudrais sauter en parachute, Proposez-vous du canyoning ?, Réserver un tour en montgolfière]
    reply: Nous ne proposons que du parapente.
tasks:
  vol:
    about: Réserver un vol en biplace
    examples:
      - Je voudrais réserver un vol
      - J'aimerais faire un baptême de parapente
      - Un vol découverte samedi à 11h, c'est possible ?
      - text: Réservation d'un biplace au nom de Julien Perrin
        slots: {nom: Julien Perrin}
      - text: "Ici Claire Vidal, nous sommes 2 à vouloir voler demain"
        slots: {nom: Claire Vidal, passagers: 2, jour: demain}
    slots:
      formule:
        label: Formule
        ask: Quelle formule vous tente ?
        options:
          decouverte: {label: Découverte, synonyms: [tranquille, classique, en douceur]}
          sensations: {label: Sensations, synonyms: [acrobatique, voltige, acro]}
          prestige: {label: Prestige, synonyms: [grand vol, tour du lac]}
      jour: {type: date, min: today, label: Jour, ask: "Quel jour voulez-vous voler ?"}
      heure: {type: time, min: "08:30", max: "18:30", label: Heure, ask: "À quelle heure ?"}
      passagers: {type: integer, min: 1, max: 12, label: Passagers, cues: [personnes], ask: "Combien de personnes volent ?"}
      poids: {type: number, unit: kg, min: 20, max: 120, label: Poids, ask: "Combien pèse le passager le plus lourd ?"}
      video: {type: boolean, label: Vidéo, cues: [film], ask: "Voulez-vous la vidéo du vol ?"}
      nom: {type: text, label: Nom, ask: "À quel nom ?"}
      telephone: {type: phone, label: Téléphone, ask: "Quel numéro appeler si la météo change ?"}
  cadeau:
    about: Offrir un bon cadeau
    examples:
      - Je voudrais offrir un bon cadeau
      - Avez-vous des cartes cadeaux ?
      - text: Un bon de 100 € pour Manon Leroy
        slots: {montant: 100, beneficiaire: Manon Leroy}
      - text: Un chèque cadeau à envoyer au 4 rue Royale à Annecy
        slots: {adresse: 4 rue Royale à Annecy}
      - Je cherche à offrir un vol pour un anniversaire
    slots:
      montant: {type: money, currency: EUR, min: 30, max: 1500, label: Montant, ask: "De quel montant ?"}
      beneficiaire: {type: text, label: Bénéficiaire, ask: "Comment s'appelle la personne qui le recevra ?"}
      adresse: {type: text, label: Adresse postale, ask: "À quelle adresse faut-il le poster ?"}
      email: {type: email, label: E-mail, ask: "Quel est votre e-mail, pour la facture ?"}
  stage:
    about: S'inscrire à un stage de pilotage
    examples:
      - Je veux m'inscrire à un stage
      - J'aimerais apprendre à piloter un parapente
      - Reste-t-il de la place en stage d'initiation le 5 avril ?
      - Je cherche des cours pour devenir autonome
      - text: "Inscription au stage de perfectionnement, mon expérience : vingt vols en solo"
        slots: {niveau: perfectionnement, experience: vingt vols en solo}
    slots:
      niveau:
        label: Niveau
        ask: Quel niveau de stage ?
        options:
          initiation: {label: Initiation, synonyms: [débutant, débutante, init]}
          perfectionnement: {label: Perfectionnement, synonyms: [perf, intermédiaire, progression]}
          cross: {label: Cross, synonyms: [vol de distance, expert]}
      debut: {type: date, min: today, label: Début, ask: "Quel jour voulez-vous commencer ?"}
      experience: {type: text, label: Expérience, ask: "Décrivez votre expérience en quelques mots."}
      email: {type: email, label: E-mail, ask: "Quelle est votre adresse e-mail ?"}
