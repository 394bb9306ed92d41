name: La Ruche d'Ixelles
about: Coworking, salles de réunion et bureaux privés à Bruxelles
languages: [fr]
timezone: Europe/Brussels
region: BE
contact: "L'accueil est ouvert en semaine, de 8 h à 18 h."
tasks:
  salle:
    about: Réserver une salle de réunion
    examples:
      - Je voudrais réserver une salle
      - Il nous faut une salle de réunion jeudi à 14h
      - Avez-vous une salle libre pour 6 personnes ?
      - text: Une salle pour une formation au nom de Sophie Lambert
        slots: {nom: Sophie Lambert}
      - text: "Je suis Marc Dubois et j'organise une réunion de 90 minutes"
        slots: {nom: Marc Dubois, duree: 90}
    slots:
      jour: {type: date, min: today, label: Jour, ask: "Pour quel jour ?"}
      heure: {type: time, min: "08:00", max: "19:30", label: Heure de début, ask: "À quelle heure commence la réunion ?"}
      duree: {type: integer, unit: minutes, min: 30, max: 600, label: Durée, ask: "Pour combien de temps ?"}
      participants: {type: integer, min: 1, max: 100, label: Participants, cues: [personnes], ask: "Combien serez-vous ?"}
      disposition:
        label: Disposition
        ask: Comment faut-il disposer la salle ?
        options:
          table: {label: Table ronde, synonyms: [en cercle, grande table]}
          theatre: {label: Théâtre, synonyms: [conférence, en rangées]}
          ilots: {label: Îlots, synonyms: [petits groupes, petites tables]}
      projecteur: {type: boolean, label: Projecteur, cues: [vidéoprojecteur, beamer], ask: "Vous faut-il un projecteur ?"}
      nom: {type: text, label: Nom, ask: "À quel nom faut-il réserver ?"}
      email: {type: email, label: E-mail, ask: "Quelle est votre adresse e-mail ?"}
  bureau:
    about: Demander une offre pour un bureau privé
    examples:
      - Je cherche un bureau privé
      - Nous voulons louer un bureau fermé au mois
      - Une offre pour un bureau de 20 m² s'il vous plaît
      - J'aimerais installer mon équipe chez vous avec un budget de 900 euros
      - text: "Devis pour un bureau, notre siège est au 12 rue du Bailli"
        slots: {adresse: 12 rue du Bailli}
    slots:
      surface: {type: number, unit: m2, min: 5, max: 200, label: Surface, ask: "Quelle surface vous faut-il ?"}
      budget: {type: money, currency: EUR, label: Budget mensuel, cues: [loyer], ask: "Quel est votre budget par mois ?"}
      entree: {type: date, min: today, label: Date d'entrée, ask: "Quand voulez-vous vous installer ?"}
      adresse: {type: text, label: Adresse de facturation, ask: "Quelle est votre adresse de facturation ?"}
      telephone: {type: phone, label: Téléphone, cues: [GSM], ask: "À quel numéro pouvons-nous vous rappeler ?"}
  objet:
    about: Signaler un objet perdu
    examples:
      - J'ai perdu quelque chose chez vous
      - Je voudrais contacter les objets trouvés
      - text: J'ai oublié une écharpe rouge hier dans la cuisine
        slots: {description: une écharpe rouge, jour: hier, lieu: cuisine}
      - text: Auriez-vous retrouvé un chargeur blanc ?
        slots: {description: un chargeur blanc}
      - Je crois avoir laissé mes affaires dans vos locaux
    slots:
      description: {type: text, label: Objet, ask: "Pouvez-vous décrire l'objet ?"}
      jour: {type: date, max: today, label: Jour, ask: "Quel jour l'avez-vous perdu ?"}
      lieu:
        label: Lieu
        ask: Où pensez-vous l'avoir laissé ?
        options:
          plateau: {label: Open space, synonyms: [plateau, espace partagé]}
          cuisine: {label: Cuisine, synonyms: [cafétéria, cafet, coin café]}
          terrasse: {label: Terrasse, synonyms: [rooftop, toit, dehors]}
      telephone: {type: phone, label: Téléphone, cues: [GSM], ask: "À quel numéro pouvons-nous vous prévenir ?"}
