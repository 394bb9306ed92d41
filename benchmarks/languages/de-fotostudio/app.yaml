name: Fotostudio Lichtblick
about: Porträts, Reportagen und Bildrestaurierung in Freiburg
languages: [de]
timezone: Europe/Berlin
region: DE
tasks:
  studio:
    about: Einen Fototermin im Studio buchen
    label: Studiotermin
    examples:
      - Ich möchte einen Termin im Studio
      - Ich brauche morgen Passbilder
      - Kann ich am Freitag um 11 Uhr Bewerbungsfotos machen lassen?
      - Familienshooting für vier Personen buchen
      - text: Ein Termin für Porträtfotos, ich heiße Lena Vogt
        slots: {art: portraet, name: Lena Vogt}
    slots:
      art:
        label: Art der Fotos
        ask: Welche Fotos brauchen Sie?
        options:
          pass: {label: Passbilder, synonyms: [Passfoto, biometrisch, Ausweisfoto, Visumfoto]}
          bewerbung: {label: Bewerbungsfotos, synonyms: [Bewerbungsbild, Businessfoto, Lebenslauf]}
          familie: {label: Familienfotos, synonyms: [Familienshooting, Familienbild]}
          portraet: {label: Porträt, synonyms: [Portrait, Porträtfotos]}
      tag: {type: date, min: today, label: Tag, ask: "Welcher Tag passt Ihnen?"}
      uhrzeit: {type: time, min: "09:00", max: "19:00", label: Uhrzeit, ask: "Zu welcher Uhrzeit?"}
      personen: {type: integer, min: 1, max: 15, default: 1, label: Personen}
      schminken: {type: boolean, label: Make-up, ask: "Wünschen Sie ein Make-up von unserer Visagistin?", cues: [Visagistin, schminken]}
      name: {type: text, label: Name, ask: "Wie heißen Sie?"}
      telefon: {type: phone, label: Handynummer, ask: "Wie ist Ihre Handynummer?"}
  reportage:
    about: Einen Fotografen für eine Feier oder Veranstaltung anfragen
    label: Fotograf für Ihre Feier
    examples:
      - Wir suchen einen Fotografen für eine Veranstaltung
      - Fotografieren Sie unsere Hochzeit am 12. Juni?
      - Wir brauchen für drei Stunden jemanden, der auf der Firmenfeier fotografiert
      - Fotoreportage anfragen, Budget 800 Euro
      - text: Können Sie zur Taufe in den Kirchweg 2, 79199 Kirchzarten kommen und Fotos machen?
        slots: {anlass: taufe, adresse: "Kirchweg 2, 79199 Kirchzarten"}
    slots:
      anlass:
        label: Anlass
        ask: Was ist der Anlass?
        options:
          hochzeit: {label: Hochzeit, synonyms: [Trauung, heiraten, Standesamt]}
          taufe: {label: Taufe, synonyms: [Tauffeier]}
          firma: {label: Firmenfeier, synonyms: [Betriebsfest, Firmenevent, Firmenjubiläum]}
          geburtstag: {label: Geburtstag, synonyms: [Geburtstagsfeier]}
      datum: {type: date, min: today, label: Datum, ask: "Wann findet die Feier statt?"}
      dauer: {type: number, unit: hours, min: 0.5, max: 14, label: Dauer, ask: "Wie viele Stunden sollen wir fotografieren?"}
      adresse: {type: text, label: Adresse, ask: "Wie lautet die Adresse der Feier?"}
      budget: {type: money, currency: EUR, label: Budget, ask: "Welches Budget haben Sie eingeplant?"}
      email: {type: email, label: E-Mail, ask: "Wie lautet Ihre E-Mail-Adresse?"}
  restaurierung:
    about: Alte oder beschädigte Fotos restaurieren lassen
    label: Fotos restaurieren
    examples:
      - Ich möchte alte Fotos restaurieren lassen
      - Können Sie beschädigte Bilder retten?
      - Ich habe fünf alte Aufnahmen zum Aufarbeiten
      - text: Bitte ein Foto reparieren, es hat einen Riss in der Mitte
        slots: {anzahl: 1, schaden: Riss in der Mitte}
      - text: "Restaurierung von 2 Bildern: stark vergilbt"
        slots: {anzahl: 2, schaden: stark vergilbt}
    slots:
      anzahl: {type: integer, min: 1, max: 200, label: Anzahl, ask: "Wie viele Fotos sind es?"}
      schaden: {type: text, label: Schaden, ask: "Welche Schäden haben die Fotos?"}
      name: {type: text, label: Name, ask: "Wie heißen Sie?"}
      email: {type: email, label: E-Mail, ask: "An welche E-Mail-Adresse sollen die Vorschaubilder gehen?"}
