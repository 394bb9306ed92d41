name: La Maison du Piano
about: Accord, studios de répétition et rachat de pianos à Lille
languages: [fr]
timezone: Europe/Paris
region: FR
tasks:
  accord:
    about: Faire accorder mon piano à domicile
    examples:
      - Je voudrais faire accorder mon piano
      - Un accordeur peut-il venir vendredi à 10h ?
      - Mon piano droit sonne faux
      - text: Rendez-vous pour un accord au 14 rue Nationale à Lille
        slots: {adresse: 14 rue Nationale à Lille}
      - text: "Je m'appelle Anne Dubois, mon piano est désaccordé"
        slots: {nom: Anne Dubois}
    slots:
      piano:
        label: Type de piano
        ask: De quel type de piano s'agit-il ?
        options:
          droit: {label: Piano droit, synonyms: [droit, vertical]}
          queue: {label: Piano à queue, synonyms: [quart de queue, demi-queue, crapaud]}
          ancien: {label: Pianoforte, synonyms: [piano carré]}
      jour: {type: date, min: today, label: Jour, ask: "Quel jour l'accordeur peut-il passer ?"}
      heure: {type: time, min: "08:00", max: "19:00", label: Heure, ask: "À quelle heure ?"}
      adresse: {type: text, label: Adresse, ask: "À quelle adresse se trouve le piano ?"}
      nom: {type: text, label: Nom, ask: "Quel est votre nom ?"}
      telephone: {type: phone, label: Téléphone, ask: "Quel est votre numéro de téléphone ?"}
  studio:
    about: Réserver un studio de répétition
    examples:
      - Je souhaite réserver un studio
      - Avez-vous une salle libre demain à 18h pour répéter ?
      - Un studio pendant 90 minutes pour travailler mon piano
      - Nous sommes 3 musiciens et cherchons un endroit où jouer
      - text: Une répétition samedi au nom de Marc Lefebvre
        slots: {jour: samedi, nom: Marc Lefebvre}
    slots:
      jour: {type: date, min: today, label: Jour, ask: "Pour quel jour ?"}
      heure: {type: time, min: "10:00", max: "21:30", label: Heure de début, ask: "À quelle heure voulez-vous commencer ?"}
      duree: {type: number, unit: minutes, min: 30, max: 360, label: Durée, ask: "Pour combien de temps ?"}
      musiciens: {type: integer, min: 1, max: 12, label: Musiciens, ask: "Combien de musiciens serez-vous ?", cues: [personnes]}
      enregistrement: {type: boolean, label: Enregistrement, ask: "Souhaitez-vous un enregistrement de la séance ?", cues: [enregistrer]}
      nom: {type: text, label: Nom, ask: "À quel nom dois-je réserver ?"}
  rachat:
    about: Vendre mon piano
    examples:
      - J'aimerais vendre mon piano
      - Rachetez-vous les pianos d'occasion ?
      - Je cède un Yamaha pour 2000 euros
      - text: "Estimation pour la reprise d'un Pleyel, état : quelques rayures sur le couvercle"
        slots: {marque: pleyel, etat: quelques rayures sur le couvercle}
      - Faites-moi une offre pour le piano dont j'ai hérité
    slots:
      marque:
        label: Marque
        ask: Quelle est la marque du piano ?
        options:
          yamaha: {label: Yamaha, synonyms: [U1, U3]}
          pleyel: {label: Pleyel}
          kawai: {label: Kawai}
          steinway: {label: Steinway, synonyms: [Steinway & Sons]}
          autre: {label: Autre marque, synonyms: [Gaveau, Érard, Schimmel]}
      prix: {type: money, currency: EUR, label: Prix souhaité, ask: "Quel prix en souhaitez-vous ?"}
      etat: {type: text, label: État, ask: "Pouvez-vous décrire son état ?"}
      email: {type: email, label: E-mail, ask: "À quelle adresse e-mail envoyer notre offre ?"}
