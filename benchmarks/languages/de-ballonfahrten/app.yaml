name: Allgäuer Himmelsreisen
about: Ballonfahrten über dem Alpenvorland
languages: [de]
timezone: Europe/Berlin
region: DE
tasks:
  fahrt:
    about: Eine Ballonfahrt buchen
    examples:
      - Ich möchte eine Ballonfahrt buchen
      - Haben Sie am Samstag noch Plätze im Korb frei?
      - Wir würden gern zu zweit mit dem Ballon fahren
      - Einmal mitfahren ab Kempten bitte
      - text: Bitte eine Fahrt für 3 Personen auf den Namen Jonas Keller reservieren
        slots: {personen: 3, name: Jonas Keller}
    slots:
      tag: {type: date, min: today, label: Tag, ask: "An welchem Tag möchten Sie fahren?"}
      personen: {type: integer, min: 1, max: 12, label: Personen, ask: "Wie viele Personen fahren mit?"}
      startplatz:
        label: Startplatz
        ask: Wo möchten Sie starten?
        options:
          kempten: {label: Kempten, synonyms: [Illerwiese]}
          fuessen: {label: Füssen, synonyms: [Neuschwanstein, Forggensee]}
          lindau: {label: Lindau, synonyms: [Bodensee]}
      gewicht: {type: number, unit: kg, min: 20, max: 1200, label: Gesamtgewicht, ask: "Wie viel wiegen alle Mitfahrenden zusammen?"}
      sekt: {type: boolean, label: Sekt, cues: [Sekttaufe], ask: "Möchten Sie nach der Landung Sekt?"}
      name: {type: text, label: Name, ask: "Auf welchen Namen darf ich buchen?"}
      telefon: {type: phone, label: Handynummer, ask: "Unter welcher Nummer erreicht Sie der Pilot?"}
  gutschein:
    about: Einen Geschenkgutschein bestellen
    examples:
      - Ich möchte einen Gutschein bestellen
      - Kann man bei Ihnen eine Fahrt verschenken?
      - Einen Wertgutschein über 200 Euro bitte
      - text: Ich suche einen Geschenkgutschein für Maria Huber
        slots: {beschenkte: Maria Huber}
      - text: Schicken Sie mir einen Gutschein per Post in die Bergstraße 8
        slots: {versand: post, adresse: Bergstraße 8}
    slots:
      wert: {type: money, currency: EUR, min: 20, max: 3000, label: Wert, ask: "Über welchen Betrag soll der Gutschein sein?"}
      beschenkte: {type: text, label: Name auf dem Gutschein, ask: "Für wen ist der Gutschein?"}
      versand:
        label: Versand
        ask: Wie möchten Sie den Gutschein bekommen?
        options:
          post: {label: Post, synonyms: [Brief, Postweg]}
          pdf: {label: PDF, synonyms: [digital, zum Ausdrucken, Download]}
          abholung: {label: Abholung, synonyms: [abholen, im Büro]}
      adresse: {type: text, when: {versand: post}, label: Adresse, ask: "An welche Adresse sollen wir ihn schicken?"}
      email: {type: email, label: E-Mail, ask: "An welche E-Mail-Adresse geht die Rechnung?"}
  rueckruf:
    about: Um einen Rückruf bitten
    examples:
      - Ich bitte um einen Rückruf
      - Können Sie mich morgen anrufen?
      - Ich hätte gern einen Telefontermin um 14 Uhr
      - text: "Rufen Sie mich bitte zurück, es geht um eine Firmenfeier"
        slots: {anliegen: eine Firmenfeier}
      - text: "Bitte telefonisch melden, Thema: Werbung auf der Hülle"
        slots: {anliegen: Werbung auf der Hülle}
    slots:
      tag: {type: date, min: today, label: Tag, ask: "An welchem Tag sollen wir anrufen?"}
      uhrzeit: {type: time, min: "09:00", max: "19:00", label: Uhrzeit, ask: "Um welche Uhrzeit?"}
      telefon: {type: phone, label: Telefon, ask: "Wie lautet Ihre Telefonnummer?"}
      anliegen: {type: text, label: Anliegen, ask: "Worum geht es?"}
