name: Klarblick Gebäudereinigung
about: Saubere Fenster und Wohnungen in Nürnberg und Fürth
languages: [de]
timezone: Europe/Berlin
region: DE
contact: Rufen Sie uns gern an unter 0911 4738820.
tasks:
  fenster:
    about: Fenster putzen lassen
    examples:
      - Ich möchte meine Fenster putzen lassen
      - text: Glasreinigung für 10 Fenster mit Rahmen
        slots: {anzahl: 10, rahmen: true}
      - text: Kann am Dienstag um 9 Uhr ein Fensterputzer kommen?
        slots: {tag: Dienstag, uhrzeit: 9 Uhr}
      - Unsere Scheiben müssten mal wieder gereinigt werden
      - text: Fensterreinigung in der Gartenstraße 5
        slots: {adresse: Gartenstraße 5}
    slots:
      anzahl: {type: integer, min: 1, max: 100, label: Anzahl Fenster, ask: "Wie viele Fenster sind es?"}
      rahmen: {type: boolean, label: Rahmen, ask: "Sollen wir die Rahmen mitreinigen?"}
      tag: {type: date, min: tomorrow, label: Tag, ask: "An welchem Tag sollen wir kommen?"}
      uhrzeit: {type: time, min: "07:00", max: "17:30", label: Uhrzeit, ask: "Um wie viel Uhr passt es Ihnen?"}
      adresse: {type: text, label: Adresse, ask: "Wie lautet die Adresse?"}
      telefon: {type: phone, label: Telefon, ask: "Unter welcher Nummer erreichen wir Sie?"}
  grundreinigung:
    about: Eine einmalige Grundreinigung anfragen
    label: Grundreinigung
    examples:
      - Ich brauche eine Grundreinigung
      - text: Endreinigung für eine Wohnung mit 70 qm
        slots: {flaeche: 70}
      - text: Küche und Bad sollen einmal gründlich geputzt werden
        slots: {bereiche: [kueche, bad]}
      - Nach der Renovierung muss alles sauber gemacht werden
      - text: Können Sie am 20. April einen Frühjahrsputz machen?
        slots: {tag: 20. April}
    slots:
      flaeche: {type: number, unit: m2, min: 5, max: 1000, label: Fläche, ask: "Wie viele Quadratmeter sind es?"}
      bereiche:
        label: Bereiche
        ask: Was sollen wir reinigen?
        many: true
        options:
          kueche: {label: Küche, synonyms: [Einbauküche]}
          bad: {label: Bad, synonyms: [Badezimmer, WC]}
          boeden: {label: Böden, synonyms: [Boden, Parkett, Laminat]}
          teppich: {label: Teppich, synonyms: [Teppichboden]}
          balkon: {label: Balkon, synonyms: [Terrasse]}
          keller: {label: Keller}
      moebliert: {type: boolean, label: Möbliert, ask: "Sind die Räume möbliert?"}
      tag: {type: date, min: tomorrow, label: Termin, ask: "An welchem Tag sollen wir kommen?"}
      email: {type: email, label: E-Mail, ask: "An welche E-Mail-Adresse dürfen wir das Angebot schicken?"}
  putzhilfe:
    about: Eine regelmäßige Putzhilfe anfragen
    label: Putzhilfe
    examples:
      - Ich suche eine Putzhilfe
      - text: Wir brauchen jede Woche für 3 Stunden eine Reinigungskraft
        slots: {rhythmus: woechentlich, stunden: 3}
      - Kann jemand regelmäßig bei uns sauber machen?
      - text: Haushaltshilfe ab dem 3. Mai gesucht
        slots: {start: 3. Mai}
      - Bieten Sie Unterhaltsreinigung für Privathaushalte an?
    slots:
      rhythmus:
        label: Rhythmus
        ask: Wie oft sollen wir kommen?
        options:
          woechentlich: {label: wöchentlich, synonyms: [jede Woche, einmal pro Woche]}
          zweiwoechentlich: {label: alle zwei Wochen, synonyms: [14-tägig, zweiwöchentlich]}
          monatlich: {label: monatlich, synonyms: [einmal im Monat]}
      stunden: {type: number, unit: hours, min: 1, max: 8, label: Stunden pro Einsatz, ask: "Wie viele Stunden pro Einsatz?"}
      start: {type: date, min: tomorrow, label: Beginn, ask: "Ab wann soll es losgehen?"}
      haustiere: {type: boolean, label: Haustiere, ask: "Haben Sie Haustiere?"}
      name: {type: text, label: Name, ask: "Wie ist Ihr Name?"}
      telefon: {type: phone, label: Telefon, ask: "Unter welcher Nummer erreichen wir Sie?"}
  reklamation:
    about: Eine Reinigung reklamieren
    examples:
      - Ich möchte etwas reklamieren
      - Ich bin mit der Reinigung nicht zufrieden
      - text: Bei der Reinigung gestern wurde schlecht gearbeitet
        slots: {tag: gestern}
      - text: "Beschwerde: Streifen auf dem Spiegel"
        slots: {mangel: Streifen auf dem Spiegel}
      - Da muss noch einmal nachgebessert werden
    slots:
      tag: {type: date, max: today, label: Tag der Reinigung, ask: "Wann waren wir bei Ihnen?"}
      mangel: {type: text, label: Mangel, ask: "Was war nicht in Ordnung?"}
      email: {type: email, label: E-Mail, ask: "Wie lautet Ihre E-Mail-Adresse?"}
