name: Aux Quatre Pattes
about: Pension, toilettage et promenades pour vos animaux
languages: [fr]
timezone: Europe/Paris
region: FR
tasks:
  pension:
    about: Faire garder mon animal en pension
    examples:
      - Je voudrais faire garder mon animal
      - Avez-vous de la place en pension ?
      - Je pars en vacances et je cherche une garde
      - text: Une pension pour mon chat Félix du 3 mai au 10 mai
        slots: {espece: chat, animal: Félix, arrivee: 3 mai, depart: 10 mai}
      - text: "Pouvez-vous héberger mon chien ? Il s'appelle Rex et il est vacciné"
        slots: {espece: chien, animal: Rex, vaccine: true}
    slots:
      espece:
        label: Espèce
        ask: De quel animal s'agit-il ?
        options:
          chien: {label: Chien, synonyms: [chienne, chiot, toutou]}
          chat: {label: Chat, synonyms: [chatte, chaton, matou]}
          nac: {label: Lapin ou rongeur, synonyms: [lapin, rongeur, hamster, cochon d'Inde]}
      animal: {type: text, label: Nom de l'animal, ask: "Comment s'appelle votre animal ?"}
      arrivee: {type: date, min: today, label: Arrivée, ask: "Quel jour nous le déposez-vous ?"}
      depart: {type: date, min: today, label: Départ, ask: "Quel jour venez-vous le récupérer ?", cues: [retour]}
      vaccine: {type: boolean, label: Vacciné, ask: "Ses vaccins sont-ils à jour ?", cues: [vaccins]}
      email: {type: email, label: E-mail, ask: "Quelle est votre adresse e-mail ?", cues: [courriel]}
  toilettage:
    about: Prendre rendez-vous pour un toilettage
    examples:
      - Je souhaite un rendez-vous de toilettage
      - Mon chien a besoin d'être toiletté
      - Avez-vous un créneau au salon ?
      - text: Une tonte jeudi à 14h pour un chien de 12 kg
        slots: {soin: tonte, jour: jeudi, heure: 14h, poids: 12}
      - text: Un bain pour mon chien demain au nom de Julie Perrin
        slots: {soin: bain, jour: demain, nom: Julie Perrin}
    slots:
      soin:
        label: Soin
        ask: Quel soin souhaitez-vous ?
        options:
          bain: {label: Bain, synonyms: [shampoing, lavage, laver]}
          tonte: {label: Tonte, synonyms: [tondre, raser]}
          griffes: {label: Coupe des griffes, synonyms: [griffes, ongles]}
          demelage: {label: Démêlage, synonyms: [brossage, nœuds]}
      poids: {type: number, unit: kg, min: 0.3, max: 90, label: Poids, ask: "Combien pèse votre animal ?"}
      jour: {type: date, min: today, label: Jour, ask: "Quel jour vous conviendrait ?"}
      heure: {type: time, min: "08:30", max: "18:30", label: Heure, ask: "À quelle heure ?"}
      nom: {type: text, label: Votre nom, ask: "Quel est votre nom ?"}
      telephone: {type: phone, label: Téléphone, ask: "Quel est votre numéro de téléphone ?"}
  promenade:
    about: Faire promener mon chien
    examples:
      - Je cherche quelqu'un pour promener mon chien
      - Proposez-vous des promenades à domicile ?
      - Il faudrait sortir ma chienne pendant que je travaille
      - text: Une balade de 30 minutes pour 2 chiens au 5 rue Pasteur à Angers
        slots: {duree: 30, chiens: 2, adresse: 5 rue Pasteur à Angers}
      - text: "Une promenade mardi, attention il tire sur la laisse"
        slots: {jour: mardi, comportement: il tire sur la laisse}
    slots:
      jour: {type: date, min: today, label: Jour, ask: "Quel jour faut-il passer ?"}
      duree: {type: integer, unit: minutes, min: 15, max: 180, label: Durée, ask: "Combien de temps doit durer la promenade ?"}
      chiens: {type: integer, min: 1, max: 5, default: 1, label: Nombre de chiens}
      adresse: {type: text, label: Adresse, ask: "À quelle adresse venons-nous le chercher ?"}
      comportement: {type: text, label: Comportement, ask: "Comment se comporte-t-il en promenade ?"}
      budget: {type: money, currency: EUR, label: Budget, ask: "Quel est votre budget pour la promenade ?"}
