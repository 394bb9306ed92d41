name: Breizh Évasion
about: Location et hivernage de vans et de camping-cars près de Rennes
languages: [fr]
timezone: Europe/Paris
region: FR
tasks:
  location:
    about: Louer un van ou un camping-car
    examples:
      - Je voudrais louer un véhicule
      - Avez-vous un van disponible du 3 au 10 juillet ?
      - On cherche un camping-car pour 4 personnes pour les vacances
      - Réserver un fourgon aménagé pour un road trip
      - text: Une location au nom de Claire Morvan avec départ samedi
        slots: {nom: Claire Morvan, depart: samedi}
    slots:
      vehicule:
        label: Véhicule
        ask: Quel type de véhicule souhaitez-vous ?
        options:
          van: {label: Van, synonyms: [combi, minivan]}
          fourgon: {label: Fourgon aménagé, synonyms: [fourgon, camion aménagé]}
          camping_car: {label: Camping-car, synonyms: [motorhome, capucine, profilé]}
      depart: {type: date, min: today, label: Départ, ask: "Quel jour partez-vous ?"}
      retour: {type: date, min: today, label: Retour, ask: "Quel jour rendez-vous le véhicule ?"}
      voyageurs: {type: integer, min: 1, max: 7, label: Voyageurs, ask: "Combien de personnes serez-vous ?", cues: [personnes]}
      porte_velos: {type: boolean, label: Porte-vélos, ask: "Voulez-vous un porte-vélos ?"}
      nom: {type: text, label: Nom du conducteur, ask: "Quel est le nom du conducteur ?"}
      email: {type: email, label: E-mail, ask: "Quelle est votre adresse e-mail ?"}
  hivernage:
    about: Faire garder mon véhicule dans votre hangar
    label: Gardiennage
    examples:
      - Je cherche une place de gardiennage
      - Puis-je laisser mon camping-car dans votre hangar ?
      - Hivernage pour un véhicule de 7 mètres
      - Je voudrais stationner ma caravane à l'abri chez vous à partir du 1er novembre
      - text: "Une place couverte pour mon van, j'habite 5 rue de Brest à Rennes"
        slots: {adresse: 5 rue de Brest à Rennes}
    slots:
      longueur: {type: number, unit: m, min: 2, max: 12, label: Longueur, ask: "Quelle est la longueur du véhicule, en mètres ?"}
      jour: {type: date, min: today, label: Jour du dépôt, ask: "Quel jour déposez-vous le véhicule ?"}
      heure: {type: time, min: "08:00", max: "19:00", label: Heure du dépôt, ask: "À quelle heure arriverez-vous ?"}
      budget: {type: money, currency: EUR, label: Budget mensuel, ask: "Quel est votre budget par mois ?"}
      adresse: {type: text, label: Adresse de facturation, ask: "Quelle est votre adresse de facturation ?"}
  incident:
    about: Signaler une panne ou un dommage pendant une location
    label: Panne ou dommage
    examples:
      - Je dois signaler un incident
      - Nous sommes en panne avec votre van
      - J'ai eu un accrochage hier avec le véhicule de location
      - text: "Problème sur le camping-car loué : le frigo ne marche plus"
        slots: {description: le frigo ne marche plus}
      - text: Je vous préviens que le rétroviseur est cassé
        slots: {description: le rétroviseur est cassé}
    slots:
      description: {type: text, label: Description, ask: "Que s'est-il passé ?"}
      jour: {type: date, max: today, label: Date de l'incident, ask: "Quand est-ce arrivé ?"}
      roulant: {type: boolean, label: Le véhicule roule, ask: "Le véhicule peut-il encore rouler ?"}
      telephone: {type: phone, label: Téléphone, ask: "À quel numéro pouvons-nous vous rappeler ?"}
