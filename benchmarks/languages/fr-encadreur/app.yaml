name: Atelier La Marie-Louise
about: Encadrement sur mesure à Nantes
languages: [fr]
timezone: Europe/Paris
region: FR
contact: Appelez l'atelier au 02 61 91 40 12, du lundi au samedi.
tasks:
  devis:
    about: Demander un devis pour un encadrement
    examples:
      - Je voudrais un devis pour un encadrement
      - Combien coûte un cadre sur mesure ?
      - text: J'ai une aquarelle à faire encadrer
        slots: {oeuvre: une aquarelle}
      - text: Quel prix pour encadrer une affiche de cinéma avec une baguette en chêne ?
        slots: {oeuvre: une affiche de cinéma, baguette: chene}
      - Pouvez-vous me chiffrer un cadre de 40 cm de large ?
    slots:
      oeuvre: {type: text, label: Objet à encadrer, ask: "Que souhaitez-vous faire encadrer ?"}
      largeur: {type: number, unit: cm, min: 5, max: 250, label: Largeur, ask: "Quelle est sa largeur, en centimètres ?", cues: [large]}
      hauteur: {type: number, unit: cm, min: 5, max: 250, label: Hauteur, ask: "Et sa hauteur ?", cues: [haut]}
      baguette:
        label: Baguette
        ask: Quelle baguette préférez-vous ?
        options:
          chene: {label: Chêne, synonyms: [bois clair, bois naturel]}
          alu: {label: Aluminium, synonyms: [alu, métal]}
          doree: {label: Dorée, synonyms: [doré, dorure, feuille d'or]}
          noire: {label: Noire, synonyms: [noir, laque noire]}
      antireflet: {type: boolean, label: Verre antireflet, ask: "Voulez-vous un verre antireflet ?", cues: [antireflet, anti-reflet]}
      budget: {type: money, currency: EUR, label: Budget, ask: "Quel est votre budget ?"}
      email: {type: email, label: E-mail, ask: "À quelle adresse e-mail envoyer le devis ?"}
  accrochage:
    about: Faire accrocher des tableaux à domicile
    examples:
      - J'aimerais faire accrocher des tableaux chez moi
      - Vous faites la pose à domicile ?
      - J'ai trois cadres à fixer au mur jeudi
      - text: Il faudrait venir poser un miroir au 8 rue Crébillon à Nantes
        slots: {adresse: 8 rue Crébillon à Nantes, nombre: 1}
      - Prendre rendez-vous pour un accrochage
    slots:
      nombre: {type: integer, min: 1, max: 60, label: Nombre de pièces, ask: "Combien de pièces faut-il accrocher ?", cues: [tableaux, cadres]}
      adresse: {type: text, label: Adresse, ask: "À quelle adresse ?"}
      jour: {type: date, min: today, label: Jour, ask: "Quel jour vous convient ?"}
      heure: {type: time, min: "08:00", max: "19:00", label: Heure, ask: "À quelle heure ?"}
      telephone: {type: phone, label: Téléphone, ask: "À quel numéro peut-on vous joindre ?"}
  stage:
    about: S'inscrire à un stage d'encadrement
    examples:
      - Je veux m'inscrire à un stage
      - Donnez-vous des cours d'encadrement ?
      - Deux places pour le stage débutant de samedi
      - text: Inscription au cours au nom de Claire Vasseur
        slots: {nom: Claire Vasseur}
      - J'aimerais apprendre à faire mes cadres moi-même
    slots:
      niveau:
        label: Niveau
        ask: Quel niveau ?
        options:
          initiation: {label: Initiation, synonyms: [débutant, découverte]}
          perfectionnement: {label: Perfectionnement, synonyms: [confirmé, avancé]}
      jour: {type: date, min: today, label: Date, ask: "Pour quelle date ?"}
      places: {type: integer, min: 1, max: 8, label: Places, ask: "Combien de places ?", cues: [personnes]}
      nom: {type: text, label: Nom, ask: "À quel nom ?"}
