name: Brennholz Obermaier
about: Kaminholz, Lohnspalten und Ankauf von Stammholz
languages: [de]
region: DE
timezone: Europe/Berlin
tasks:
  bestellen:
    about: Brennholz bestellen und liefern lassen
    label: Brennholz bestellen
    examples:
      - Ich möchte Brennholz bestellen
      - Liefern Sie mir bitte Kaminholz
      - Wir brauchen 4 Raummeter Buche
      - Ich will Holz für meinen Ofen kaufen
      - text: Bitte Birke in den Amselweg 3 in Rosenheim liefern, auf den Namen Petra Lang
        slots: {holzart: birke, adresse: Amselweg 3 in Rosenheim, name: Petra Lang}
    slots:
      holzart:
        label: Holzart
        ask: Welche Holzart möchten Sie?
        options:
          buche: {label: Buche, synonyms: [Buchenholz, Rotbuche]}
          eiche: {label: Eiche, synonyms: [Eichenholz]}
          birke: {label: Birke, synonyms: [Birkenholz]}
          nadel: {label: Nadelholz, synonyms: [Fichte, Kiefer, Weichholz]}
      menge: {type: integer, min: 1, max: 30, label: Raummeter, ask: "Wie viele Raummeter sollen es sein?", cues: [Ster, Menge]}
      laenge: {type: number, unit: cm, min: 20, max: 100, label: Scheitlänge, ask: "Wie lang sollen die Scheite sein?"}
      tag: {type: date, min: today, label: Liefertag, ask: "An welchem Tag sollen wir liefern?"}
      stapeln: {type: boolean, label: Stapeln, ask: "Sollen wir das Holz für Sie stapeln?", cues: [aufschichten]}
      adresse: {type: text, label: Lieferadresse, ask: "An welche Adresse sollen wir liefern?"}
      name: {type: text, label: Name, ask: "Auf welchen Namen geht die Bestellung?"}
  spalten:
    about: Eigenes Holz vor Ort sägen und spalten lassen
    label: Holz spalten lassen
    examples:
      - Ich möchte mein Holz spalten lassen
      - Können Sie mit dem Sägespalter zu uns kommen?
      - Unsere Stämme müssen am Freitag gesägt werden
      - Ich brauche einen Termin zum Lohnspalten
      - text: Bitte Holz sägen und spalten in der Dorfstraße 18 in Prien
        slots: {adresse: Dorfstraße 18 in Prien}
    slots:
      tag: {type: date, min: today, label: Tag, ask: "An welchem Tag sollen wir kommen?"}
      uhrzeit: {type: time, min: "07:00", max: "17:00", label: Uhrzeit, ask: "Um wie viel Uhr sollen wir anfangen?"}
      adresse: {type: text, label: Adresse, ask: "An welcher Adresse liegt das Holz?"}
      telefon: {type: phone, label: Telefon, ask: "Unter welcher Nummer erreichen wir Sie?"}
  ankauf:
    about: Uns Stammholz zum Kauf anbieten
    label: Holz verkaufen
    examples:
      - Ich möchte Ihnen Holz verkaufen
      - Kaufen Sie auch Stammholz an?
      - Ich habe Holz aus meinem Wald abzugeben
      - text: Ich biete zehn gefällte Eschen für 700 Euro an
        slots: {beschreibung: zehn gefällte Eschen, preis: 700}
      - text: Zu verkaufen ist ein Polter Käferholz
        slots: {beschreibung: ein Polter Käferholz}
    slots:
      beschreibung: {type: text, label: Beschreibung, ask: "Was für Holz bieten Sie an?"}
      preis: {type: money, currency: EUR, label: Preisvorstellung, ask: "Welchen Preis stellen Sie sich vor?"}
      name: {type: text, label: Name, ask: "Wie heißen Sie?"}
      email: {type: email, label: E-Mail, ask: "Wie lautet Ihre E-Mail-Adresse?"}
