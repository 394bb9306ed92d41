name: Kfz-Meisterbetrieb Yilmaz
about: Wartung, Pannenhilfe und Mietanhänger in Kassel
languages: [de]
region: DE
timezone: Europe/Berlin
tasks:
  termin:
    about: Einen Werkstatttermin vereinbaren
    label: Werkstatttermin
    examples:
      - Ich brauche einen Werkstatttermin
      - Mein Auto muss zur Inspektion
      - Kann ich am Mittwoch zum Ölwechsel kommen?
      - Ich würde meinen Wagen gern morgen um 8 Uhr vorbeibringen
      - text: Bitte einen Termin zum Reifenwechsel für Sabine Roth
        slots: {leistung: reifen, name: Sabine Roth}
    slots:
      leistung:
        label: Leistung
        ask: Was soll gemacht werden?
        options:
          inspektion: {label: Inspektion, synonyms: [Wartung, Kundendienst, Durchsicht]}
          hu: {label: Hauptuntersuchung, synonyms: [TÜV, HU, Plakette]}
          reifen: {label: Reifenwechsel, synonyms: [Räderwechsel, Sommerreifen, Winterreifen]}
          oel: {label: Ölwechsel, synonyms: [Ölservice, Motoröl]}
      tag: {type: date, min: today, label: Tag, ask: "An welchem Tag passt es Ihnen?"}
      uhrzeit: {type: time, min: "07:00", max: "18:00", label: Uhrzeit, ask: "Um wie viel Uhr bringen Sie den Wagen?"}
      kilometerstand: {type: number, unit: km, label: Kilometerstand, ask: "Wie viele Kilometer hat der Wagen gelaufen?", cues: [Tacho, Laufleistung]}
      ersatzwagen: {type: boolean, label: Ersatzwagen, ask: "Brauchen Sie einen Ersatzwagen?", cues: [Leihwagen]}
      name: {type: text, label: Name, ask: "Wie ist Ihr Name?"}
  panne:
    about: Pannenhilfe oder Abschleppen anfordern
    label: Pannenhilfe
    examples:
      - Ich habe eine Panne
      - Können Sie mein Auto abschleppen?
      - Wir sind liegen geblieben und brauchen Hilfe
      - text: Pannenhilfe bitte, der Motor qualmt
        slots: {problem: der Motor qualmt}
      - text: Ich stehe in der Goethestraße 20 und die Kupplung ist kaputt
        slots: {standort: Goethestraße 20, problem: die Kupplung ist kaputt}
    slots:
      problem: {type: text, label: Problem, ask: "Was ist mit dem Fahrzeug los?"}
      standort: {type: text, label: Standort, ask: "An welcher Adresse steht das Fahrzeug?"}
      limit: {type: money, currency: EUR, label: Kostengrenze, ask: "Bis zu welchem Betrag dürfen wir ohne Rückfrage reparieren?"}
      telefon: {type: phone, label: Telefon, ask: "Unter welcher Nummer sind Sie erreichbar?"}
  anhaenger:
    about: Einen Anhänger mieten
    examples:
      - Ich möchte einen Anhänger mieten
      - Verleihen Sie auch Hänger?
      - Ich brauche am Samstag einen Kipper
      - Einen Anhänger für 2 Tage bitte
      - Haben Sie einen Anhänger für 500 kg Ladung frei?
    slots:
      art:
        label: Anhänger
        ask: Welchen Anhänger brauchen Sie?
        options:
          plane: {label: Planenanhänger, synonyms: [Plane, Hochplane]}
          koffer: {label: Kofferanhänger, synonyms: [Koffer, geschlossen, abschließbar]}
          kipper: {label: Kipper, synonyms: [Kippanhänger, kippbar]}
      abholtag: {type: date, min: today, label: Abholtag, ask: "Wann möchten Sie ihn abholen?"}
      tage: {type: integer, min: 1, max: 21, label: Miettage, ask: "Für wie viele Tage?"}
      ladung: {type: number, unit: kg, max: 2700, label: Gewicht der Ladung, ask: "Wie schwer ist die Ladung?"}
      email: {type: email, label: E-Mail, ask: "An welche E-Mail-Adresse sollen wir die Bestätigung schicken?"}
