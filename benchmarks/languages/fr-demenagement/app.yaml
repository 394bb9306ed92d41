name: Déménagements Lacombe
about: Déménagement, garde-meuble et service après-vente
languages: [fr]
timezone: Europe/Paris
region: FR
contact: Appelez-nous au 01 99 00 42 10, du lundi au samedi.
tasks:
  demenagement:
    about: Organiser un déménagement
    examples:
      - Je voudrais organiser mon déménagement
      - Il me faut un devis pour déménager
      - Nous changeons de logement et cherchons des déménageurs
      - text: Je déménage le 15 avril, départ du 12 rue des Lilas à Tours
        slots: {jour: 15 avril, adresse: 12 rue des Lilas à Tours}
      - text: "Déménagement de 25 m3 en formule standard, au nom de Claire Fabre"
        slots: {volume: 25, formule: standard, nom: Claire Fabre}
    slots:
      jour: {type: date, min: today, label: Date, ask: "Quel jour souhaitez-vous déménager ?"}
      heure: {type: time, min: "07:00", max: "18:00", label: Heure d'arrivée, ask: "À quelle heure l'équipe doit-elle arriver ?"}
      adresse: {type: text, label: Adresse de départ, ask: "Quelle est l'adresse de départ ?"}
      volume: {type: number, unit: m3, min: 1, max: 150, label: Volume, ask: "Quel volume faut-il transporter, en mètres cubes ?"}
      ascenseur: {type: boolean, label: Ascenseur, ask: "Y a-t-il un ascenseur ?"}
      formule:
        label: Formule
        ask: Quelle formule choisissez-vous ?
        options:
          economique: {label: Économique, synonyms: [éco, la moins chère, basique]}
          standard: {label: Standard, synonyms: [classique, intermédiaire]}
          luxe: {label: Luxe, synonyms: [tout compris, clé en main, premium]}
      nom: {type: text, label: Nom, ask: "À quel nom dois-je faire le dossier ?"}
      telephone: {type: phone, label: Téléphone, ask: "À quel numéro peut-on vous joindre ?"}
  garde_meuble:
    about: Louer un box de garde-meuble
    examples:
      - Je cherche un garde-meuble
      - Avez-vous des box de stockage à louer ?
      - J'ai besoin d'entreposer mes affaires quelque temps
      - text: Un petit box pendant 3 mois à partir du 2 mai
        slots: {taille: petit, mois: 3, debut: 2 mai}
      - text: "Je veux stocker mes meubles, budget de 80 € par mois"
        slots: {budget: 80}
    slots:
      debut: {type: date, min: today, label: Début, ask: "À partir de quand voulez-vous le box ?"}
      mois: {type: integer, min: 1, max: 36, label: Nombre de mois, ask: "Pour combien de mois ?", cues: [durée]}
      taille:
        label: Taille du box
        ask: Quelle taille de box vous faut-il ?
        options:
          petit: {label: Petit, synonyms: [petite, mini]}
          moyen: {label: Moyen, synonyms: [moyenne, intermédiaire]}
          grand: {label: Grand, synonyms: [grande, gros, XL]}
      budget: {type: money, currency: EUR, label: Budget mensuel, ask: "Quel est votre budget par mois ?"}
      email: {type: email, label: E-mail, ask: "À quelle adresse e-mail envoyer le contrat ?"}
  dommage:
    about: Déclarer un objet abîmé pendant le déménagement
    label: Déclarer un dommage
    examples:
      - Je veux déclarer un dommage
      - Vos déménageurs ont abîmé quelque chose
      - Comment faire une réclamation pour de la casse ?
      - text: "Réclamation : le miroir de l'armoire est fendu"
        slots: {description: le miroir de l'armoire est fendu}
      - text: "Je signale un dégât, la table est rayée, il y en a pour 200 euros"
        slots: {description: la table est rayée, montant: 200}
    slots:
      description: {type: text, label: Dommage, ask: "Qu'est-ce qui a été abîmé, et comment ?"}
      jour: {type: date, max: today, label: Date du déménagement, ask: "Quand le déménagement a-t-il eu lieu ?"}
      montant: {type: money, currency: EUR, label: Montant estimé, ask: "À combien estimez-vous le dommage ?"}
      nom: {type: text, label: Nom, ask: "Quel est votre nom ?"}
      email: {type: email, label: E-mail, ask: "Quelle est votre adresse e-mail ?"}
unsupported:
  emploi:
    examples: ["Est-ce que vous recrutez ?", Je voudrais postuler comme déménageur, Je cherche un job d'été]
    reply: Pour une candidature, écrivez à emploi@lacombe.example.
  location_camion:
    examples: [Je veux louer un camion sans chauffeur, "Vous louez des utilitaires ?", Location d'une camionnette pour la journée]
    reply: Nous ne louons pas de véhicules.
