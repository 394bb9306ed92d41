name: Weingut Zehetbauer
about: Verkostungen, Wein ab Hof und Gutscheine aus dem Kamptal
languages: [de]
timezone: Europe/Vienna
region: AT
tasks:
  verkostung:
    about: Eine Weinverkostung reservieren
    examples:
      - Ich möchte eine Verkostung reservieren
      - Weinprobe für sechs Personen am Samstag
      - Können wir morgen um 16 Uhr zum Kosten kommen?
      - Wir würden gern Ihre Weine probieren, mit Jause
      - text: Bitte eine Verkostung auf den Namen Karin Moser
        slots: {name: Karin Moser}
    slots:
      tag: {type: date, min: today, label: Tag, ask: "An welchem Tag möchten Sie kommen?"}
      beginn: {type: time, min: "11:00", max: "20:00", label: Beginn, ask: "Um wie viel Uhr soll es losgehen?"}
      personen: {type: integer, min: 1, max: 40, label: Personen, ask: "Wie viele Personen kommen?", cues: [Leute, Gäste]}
      jause: {type: boolean, label: Jause, ask: "Möchten Sie eine Jause dazu?", cues: [Brotzeit, Imbiss, Essen]}
      name: {type: text, label: Name, ask: "Auf welchen Namen dürfen wir reservieren?"}
      telefon: {type: phone, label: Telefon, ask: "Wie lautet Ihre Telefonnummer?"}
  bestellung:
    about: Offenen Wein bestellen und liefern lassen
    label: Wein bestellen
    examples:
      - Ich möchte Wein bestellen
      - Bitte 10 Liter Zweigelt liefern
      - Können Sie mir bis Freitag Riesling schicken?
      - Wir brauchen wieder Nachschub vom Veltliner
      - text: 5 Liter Rosé an die Bahnstraße 7, 3550 Langenlois
        slots: {menge: 5, sorte: rose, adresse: "Bahnstraße 7, 3550 Langenlois"}
    slots:
      sorte:
        label: Sorte
        ask: Welche Sorte darf es sein?
        options:
          veltliner: {label: Grüner Veltliner, synonyms: [Veltliner, GV]}
          riesling: {label: Riesling, synonyms: [Rheinriesling]}
          zweigelt: {label: Zweigelt, synonyms: [Rotwein, Roter]}
          rose: {label: Rosé, synonyms: [Roséwein]}
          saft: {label: Traubensaft, synonyms: [Saft, alkoholfrei]}
      menge: {type: number, unit: l, min: 1, max: 500, label: Menge, ask: "Wie viele Liter möchten Sie?"}
      liefertag: {type: date, min: today, label: Liefertag, ask: "An welchem Tag sollen wir liefern?"}
      adresse: {type: text, label: Lieferadresse, ask: "Wohin sollen wir liefern?"}
      email: {type: email, label: E-Mail, ask: "An welche E-Mail-Adresse geht die Rechnung?"}
  gutschein:
    about: Einen Geschenkgutschein kaufen
    examples:
      - Ich möchte einen Gutschein kaufen
      - Einen Geschenkgutschein über 50 Euro bitte
      - Ich suche etwas zum Verschenken, gibt es Gutscheine?
      - text: Ein Gutschein für Franz Huber
        slots: {empfaenger: Franz Huber}
      - text: Gutschein über 80 € mit der Widmung Alles Gute zum Geburtstag
        slots: {betrag: 80, widmung: Alles Gute zum Geburtstag}
    slots:
      betrag: {type: money, currency: EUR, min: 10, max: 2000, label: Betrag, ask: "Über welchen Betrag soll der Gutschein sein?"}
      empfaenger: {type: text, label: Beschenkte Person, ask: "Wie heißt die beschenkte Person?"}
      widmung: {type: text, label: Widmung, ask: "Welcher Text soll auf dem Gutschein stehen?"}
      email: {type: email, label: E-Mail, ask: "An welche E-Mail-Adresse sollen wir ihn senden?"}
