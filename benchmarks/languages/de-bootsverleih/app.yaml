name: Bootshaus Seeblick
about: Bootsverleih, Winterlager und Gutscheine an der Müritz
languages: [de]
region: DE
timezone: Europe/Berlin
unsupported:
  angelkarte:
    examples: [Ich brauche eine Angelkarte, "Bekomme ich bei Ihnen einen Fischereischein?", "Verkaufen Sie Köder und Angelzubehör?"]
    reply: Angelkarten und Zubehör gibt es in der Touristinformation am Markt.
  unterkunft:
    examples: ["Vermieten Sie auch Ferienwohnungen?", Wir suchen ein Zimmer für die Nacht, "Kann man bei Ihnen zelten?"]
    reply: Übernachtungen bieten wir leider nicht an.
tasks:
  mieten:
    about: Ein Boot mieten
    examples:
      - Ich möchte ein Boot mieten
      - Kann ich für Samstag ein Kanu ausleihen?
      - Wir wollen zu dritt aufs Wasser
      - Ist morgen um 11 Uhr ein Tretboot frei?
      - text: Bitte ein Ruderboot auf den Namen Jan Peters reservieren
        slots: {boot: ruderboot, name: Jan Peters}
    slots:
      boot:
        label: Boot
        ask: Was für ein Boot möchten Sie?
        options:
          kanu: {label: Kanu, synonyms: [Kanadier, Paddelboot, Kajak]}
          tretboot: {label: Tretboot, synonyms: [Pedalo]}
          ruderboot: {label: Ruderboot, synonyms: [Kahn, rudern]}
          elektroboot: {label: Elektroboot, synonyms: [E-Boot, Motorboot]}
      tag: {type: date, min: today, label: Tag, ask: "Für welchen Tag?"}
      uhrzeit: {type: time, min: "09:00", max: "18:00", label: Abfahrt, ask: "Um wie viel Uhr möchten Sie ablegen?"}
      dauer: {type: number, unit: minutes, min: 30, max: 480, label: Dauer, ask: "Wie lange möchten Sie fahren?"}
      personen: {type: integer, min: 1, max: 10, label: Personen, ask: "Wie viele Personen fahren mit?"}
      hund: {type: boolean, label: Hund, ask: "Kommt ein Hund mit an Bord?"}
      name: {type: text, label: Name, ask: "Auf welchen Namen dürfen wir reservieren?"}
  winterlager:
    about: Das eigene Boot bei uns einlagern
    label: Boot einlagern
    examples:
      - Ich möchte mein Boot einlagern
      - Haben Sie noch Platz im Winterlager?
      - Ich suche einen Stellplatz für mein Boot
      - text: Ich will eine alte Holzjolle bei Ihnen unterstellen
        slots: {beschreibung: eine alte Holzjolle}
      - text: Winterlager für eine Bavaria Segelyacht, 9 Meter lang
        slots: {beschreibung: eine Bavaria Segelyacht, laenge: 9}
    slots:
      beschreibung: {type: text, label: Ihr Boot, ask: "Um was für ein Boot handelt es sich?"}
      laenge: {type: number, unit: m, min: 2, max: 15, label: Länge, ask: "Wie lang ist das Boot?"}
      platz:
        label: Lagerplatz
        ask: Soll es in die Halle oder ins Freilager?
        options:
          halle: {label: Halle, synonyms: [drinnen, überdacht, Hallenplatz]}
          freilager: {label: Freilager, synonyms: [draußen, im Freien, Außenplatz]}
      tag: {type: date, min: today, label: Beginn, ask: "Ab wann brauchen Sie den Platz?"}
      telefon: {type: phone, label: Telefon, ask: "Wie lautet Ihre Telefonnummer?"}
  gutschein:
    about: Einen Geschenkgutschein bestellen
    examples:
      - Ich möchte einen Gutschein kaufen
      - Einen Geschenkgutschein über 50 Euro bitte
      - Kann man eine Bootsfahrt verschenken?
      - text: Ich brauche einen Gutschein für Lena Voß
        slots: {empfaenger: Lena Voß}
      - text: Schicken Sie einen Gutschein an die Seestraße 4 in Waren
        slots: {adresse: Seestraße 4 in Waren}
    slots:
      wert: {type: money, currency: EUR, min: 10, max: 500, label: Wert, ask: "Über welchen Betrag soll der Gutschein sein?"}
      empfaenger: {type: text, label: Name auf dem Gutschein, ask: "Für wen ist der Gutschein?"}
      adresse: {type: text, label: Versandadresse, ask: "An welche Adresse sollen wir ihn schicken?"}
      email: {type: email, label: E-Mail, ask: "An welche E-Mail-Adresse geht die Rechnung?"}
