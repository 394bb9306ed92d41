name: Maison Delvaux
about: Pâtissier, traiteur et restaurant à Namur
languages: [fr]
timezone: Europe/Brussels
region: BE
tasks:
  table:
    about: Réserver une table au restaurant
    examples:
      - Je voudrais réserver une table
      - Vous reste-t-il de la place au restaurant ?
      - On aimerait venir manger chez vous
      - text: Une table pour 4 vendredi à 19h30 au nom de Lambert
        slots: {personnes: 4, jour: vendredi, heure: 19h30, nom: Lambert}
      - text: Réservation pour deux personnes demain en terrasse
        slots: {personnes: 2, jour: demain, place: terrasse}
    slots:
      jour: {type: date, min: today, label: Jour, ask: "Pour quel jour ?"}
      heure: {type: time, min: "11:30", max: "22:00", label: Heure, ask: "À quelle heure ?"}
      personnes: {type: integer, min: 1, max: 16, label: Personnes, ask: "Combien serez-vous ?", cues: [couverts]}
      place:
        label: Emplacement
        ask: Où préférez-vous être installés ?
        options:
          salle: {label: En salle, synonyms: [salle, intérieur, dedans]}
          terrasse: {label: Terrasse, synonyms: [dehors, extérieur]}
          veranda: {label: Véranda, synonyms: [verrière, jardin d'hiver]}
      nom: {type: text, label: Nom, ask: "À quel nom ?"}
      telephone: {type: phone, label: Téléphone, ask: "Quel est votre numéro de téléphone ?", cues: [GSM]}
  gateau:
    about: Commander un gâteau à emporter
    examples:
      - Je souhaite commander un gâteau
      - Faites-vous des gâteaux d'anniversaire ?
      - Il me faudrait un dessert sur commande
      - text: Un gâteau au chocolat de 8 parts pour samedi
        slots: {parfum: chocolat, parts: 8, jour: samedi}
      - text: "Un fraisier avec l'inscription Bravo Léa, au nom de Sophie Renard"
        slots: {parfum: fraise, inscription: Bravo Léa, nom: Sophie Renard}
    slots:
      parfum:
        label: Parfum
        ask: Quel parfum vous ferait plaisir ?
        options:
          chocolat: {label: Chocolat, synonyms: [choco, cacao]}
          fraise: {label: Fraise, synonyms: [fraisier]}
          cafe: {label: Café, synonyms: [moka, javanais]}
          citron: {label: Citron, synonyms: [agrumes]}
      parts: {type: integer, min: 4, max: 80, label: Parts, ask: "Combien de parts ?", cues: [personnes]}
      jour: {type: date, min: today, label: Jour du retrait, ask: "Quel jour passez-vous le chercher ?"}
      bougies: {type: boolean, label: Bougies, ask: "Voulez-vous des bougies ?"}
      nom: {type: text, label: Nom, ask: "À quel nom dois-je noter la commande ?"}
      inscription: {type: text, tier: optional, label: Inscription}
  buffet:
    about: Demander un devis traiteur pour une réception
    label: Devis traiteur
    examples:
      - J'aimerais un devis traiteur
      - Pouvez-vous livrer un buffet ?
      - Nous cherchons un traiteur pour une réception
      - text: Un buffet pour un départ à la retraite avec 40 invités
        slots: {occasion: départ à la retraite, invites: 40}
      - text: "Buffet à livrer rue de Fer 18 à Namur le 20 mai, budget 1500 €"
        slots: {adresse: rue de Fer 18 à Namur, jour: 20 mai, budget: 1500}
    slots:
      jour: {type: date, min: today, label: Date, ask: "À quelle date a lieu la réception ?"}
      invites: {type: integer, min: 10, max: 500, label: Invités, ask: "Combien d'invités attendez-vous ?", cues: [personnes, convives]}
      duree: {type: number, unit: hours, min: 1, max: 12, label: Durée du service, ask: "Combien d'heures de service faut-il prévoir ?"}
      budget: {type: money, currency: EUR, label: Budget, ask: "Quel est votre budget total ?"}
      adresse: {type: text, label: Adresse, ask: "À quelle adresse faut-il livrer ?"}
      email: {type: email, label: E-mail, ask: "À quelle adresse e-mail envoyer le devis ?"}
      occasion: {type: text, tier: optional, label: Occasion}
