name: Camping Erlensee
about: Stellplätze, Seesauna und Fundbüro
languages: [de]
timezone: Europe/Berlin
region: DE
contact: Die Rezeption erreichen Sie täglich von 8 bis 18 Uhr unter 039931 55420.
tasks:
  stellplatz:
    about: Einen Stellplatz reservieren
    examples:
      - Ich möchte einen Stellplatz reservieren
      - Haben Sie noch einen Platz frei?
      - text: Wir kommen vom 4. Juni bis 11. Juni mit dem Wohnwagen
        slots: {anreise: 4. Juni, abreise: 11. Juni, unterkunft: wohnwagen}
      - text: Zeltplatz für 2 Personen mit Strom
        slots: {unterkunft: zelt, personen: 2, strom: true}
      - Wir würden gern bei Ihnen Campingurlaub machen
    slots:
      anreise: {type: date, min: today, label: Anreise, ask: "Wann reisen Sie an?"}
      abreise: {type: date, min: today, label: Abreise, ask: "Wann reisen Sie ab?"}
      unterkunft:
        label: Unterkunft
        ask: Kommen Sie mit Zelt, Wohnwagen oder Wohnmobil?
        options:
          zelt: {label: Zelt, synonyms: [Zeltplatz, zelten]}
          wohnwagen: {label: Wohnwagen, synonyms: [Caravan, Gespann]}
          wohnmobil: {label: Wohnmobil, synonyms: [Womo, Camper, Kastenwagen, Bulli]}
      laenge: {type: number, unit: m, min: 2, max: 12, when: {unterkunft: [wohnwagen, wohnmobil]}, label: Fahrzeuglänge, ask: "Wie lang ist Ihr Fahrzeug?"}
      personen: {type: integer, min: 1, max: 8, label: Personen, ask: "Mit wie vielen Personen kommen Sie?"}
      strom: {type: boolean, label: Stromanschluss, ask: "Brauchen Sie einen Stromanschluss?"}
      name: {type: text, label: Name, ask: "Auf welchen Namen dürfen wir reservieren?"}
      email: {type: email, label: E-Mail, ask: "Wohin sollen wir die Bestätigung mailen?"}
  sauna:
    about: Die Seesauna buchen
    examples:
      - Ich möchte die Sauna buchen
      - Ist die Seesauna noch frei?
      - text: Sauna am Freitag um 18 Uhr für 4 Personen
        slots: {tag: Freitag, uhrzeit: 18 Uhr, personen: 4}
      - text: Wir wollen morgen saunieren und brauchen Handtücher
        slots: {tag: morgen, extras: [handtuecher]}
      - Können Sie das Saunafass für uns anheizen?
    slots:
      tag: {type: date, min: today, label: Tag, ask: "An welchem Tag möchten Sie in die Sauna?"}
      uhrzeit: {type: time, min: "11:00", max: "21:00", label: Uhrzeit, ask: "Um wie viel Uhr?"}
      personen: {type: integer, min: 1, max: 8, label: Personen, ask: "Wie viele Personen sind Sie?"}
      extras:
        label: Extras
        many: true
        tier: optional
        options:
          handtuecher: {label: Handtücher, synonyms: [Handtuch, Saunatücher]}
          bademantel: {label: Bademantel, synonyms: [Bademäntel]}
          aufguss: {label: Aufguss, synonyms: [Aufgussöl]}
          getraenke: {label: Getränke, synonyms: [Getränkekorb]}
      platz: {type: integer, min: 1, max: 180, label: Platznummer, ask: "Wie lautet Ihre Platznummer?"}
  fundsache:
    about: Etwas Verlorenes oder Vergessenes melden
    label: Verlust melden
    examples:
      - Ich habe etwas verloren
      - text: Wir haben unsere Kabeltrommel bei Ihnen vergessen
        slots: {gegenstand: Kabeltrommel}
      - text: Wurde gestern ein Autoschlüssel abgegeben?
        slots: {gegenstand: Autoschlüssel, tag: gestern}
      - Gibt es bei Ihnen ein Fundbüro?
      - text: Ich vermisse meine blaue Regenjacke
        slots: {gegenstand: blaue Regenjacke}
    slots:
      gegenstand: {type: text, label: Gegenstand, ask: "Was vermissen Sie?"}
      tag: {type: date, max: today, label: Verloren am, ask: "An welchem Tag war das?"}
      telefon: {type: phone, label: Telefon, ask: "Unter welcher Nummer erreichen wir Sie?"}
