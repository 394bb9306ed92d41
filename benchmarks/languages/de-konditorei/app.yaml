name: Café Konditorei Seeblick
about: Torten, Tische und Catering in Konstanz
languages: [de]
timezone: Europe/Berlin
region: DE
tasks:
  torte:
    about: Eine Torte zum Abholen bestellen
    label: Torte bestellen
    examples:
      - Ich möchte eine Torte bestellen
      - Backen Sie auch Geburtstagstorten?
      - Ich brauche einen Kuchen zum Abholen
      - text: Eine Schokotorte für Samstag mit der Aufschrift Alles Gute Lena
        slots: {sorte: schoko, abholtag: Samstag, aufschrift: Alles Gute Lena}
      - text: Hier ist Jan Keller, ich hätte gern eine Erdbeertorte mit 26 cm
        slots: {name: Jan Keller, sorte: erdbeer, durchmesser: 26}
    slots:
      sorte:
        label: Sorte
        ask: Welche Torte darf es sein?
        options:
          schwarzwaelder: {label: Schwarzwälder Kirschtorte, synonyms: [Schwarzwälder, Kirschtorte]}
          schoko: {label: Schokoladentorte, synonyms: [Schokotorte, Schoko, Schokolade, Sachertorte]}
          erdbeer: {label: Erdbeertorte, synonyms: [Erdbeere, Erdbeerkuchen]}
          karotte: {label: Karottentorte, synonyms: [Rüeblitorte, Möhrenkuchen, Karottenkuchen]}
      durchmesser: {type: number, unit: cm, min: 14, max: 40, label: Durchmesser, ask: "Welchen Durchmesser soll sie haben?"}
      aufschrift: {type: text, label: Aufschrift, ask: "Was soll auf der Torte stehen?"}
      abholtag: {type: date, min: today, label: Abholtag, ask: "Wann möchten Sie die Torte abholen?"}
      name: {type: text, label: Name, ask: "Auf welchen Namen geht die Bestellung?"}
  tisch:
    about: Einen Tisch im Café reservieren
    label: Tisch reservieren
    examples:
      - Ich möchte einen Tisch reservieren
      - Haben Sie noch Plätze zum Frühstücken frei?
      - Wir würden gern zu Kaffee und Kuchen vorbeikommen
      - Ein Tisch für vier Personen am Sonntag um 15 Uhr
      - text: Bitte eine Reservierung auf den Namen Hoffmann
        slots: {name: Hoffmann}
    slots:
      tag: {type: date, min: today, label: Tag, ask: "Für welchen Tag?"}
      uhrzeit: {type: time, min: "08:00", max: "18:00", label: Uhrzeit, ask: "Um wie viel Uhr kommen Sie?"}
      personen: {type: integer, min: 1, max: 20, label: Personen, ask: "Für wie viele Personen?"}
      platz:
        label: Platz
        ask: Wo möchten Sie sitzen?
        options:
          innen: {label: Gastraum, synonyms: [drinnen, innen]}
          terrasse: {label: Terrasse, synonyms: [draußen, im Freien]}
          wintergarten: {label: Wintergarten, synonyms: [Veranda]}
      name: {type: text, label: Name, ask: "Auf welchen Namen?"}
      telefon: {type: phone, label: Telefon, ask: "Wie ist Ihre Telefonnummer?"}
  catering:
    about: Ein Catering mit Lieferung anfragen
    label: Catering
    examples:
      - Ich möchte ein Catering anfragen
      - Liefern Sie auch ein Buffet ins Haus?
      - Wir brauchen Häppchen für eine Veranstaltung
      - text: Catering für unsere Firmenfeier mit 40 Gästen
        slots: {anlass: Firmenfeier, gaeste: 40}
      - text: Partyservice für eine Taufe in der Seestraße 8, Budget 600 Euro
        slots: {anlass: Taufe, adresse: Seestraße 8, budget: 600}
    slots:
      anlass: {type: text, label: Anlass, ask: "Was ist der Anlass?"}
      datum: {type: date, min: today, label: Datum, ask: "Wann findet die Feier statt?"}
      gaeste: {type: integer, min: 5, max: 400, label: Gäste, ask: "Wie viele Gäste erwarten Sie?"}
      budget: {type: money, currency: EUR, label: Budget, ask: "Wie hoch ist Ihr Budget insgesamt?"}
      geschirr: {type: boolean, label: Geschirr, ask: "Sollen wir Geschirr mitbringen?"}
      adresse: {type: text, label: Lieferadresse, ask: "An welche Adresse sollen wir liefern?"}
      email: {type: email, label: E-Mail, ask: "An welche E-Mail-Adresse dürfen wir das Angebot schicken?"}
