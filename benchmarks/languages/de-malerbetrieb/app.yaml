name: Malerbetrieb Thalheim
about: Anstrich, Tapeten und Farbberatung in Kassel und Umgebung
languages: [de]
timezone: Europe/Berlin
region: DE
contact: Unser Büro erreichen Sie werktags von 7 bis 16 Uhr.
tasks:
  angebot:
    about: Ein Angebot für Malerarbeiten anfordern
    label: Angebot anfordern
    examples:
      - Ich hätte gern ein Angebot
      - Was würde es kosten, 60 qm streichen zu lassen?
      - Bitte einen Kostenvoranschlag fürs Tapezieren
      - Wir wollen renovieren und suchen einen Maler, Budget 2000 Euro
      - text: Mein Name ist Petra Lindner, ich brauche einen Preis für einen Fassadenanstrich
        slots: {name: Petra Lindner, arbeit: fassade}
    slots:
      arbeit:
        label: Arbeit
        ask: Welche Arbeit soll gemacht werden?
        options:
          innen: {label: Innenanstrich, synonyms: [Wände streichen, streichen, weißeln, Decke streichen]}
          tapete: {label: Tapezieren, synonyms: [Tapete, Raufaser, Vliestapete]}
          fassade: {label: Fassadenanstrich, synonyms: [Fassade, Außenanstrich, Außenwand]}
          lack: {label: Lackierarbeiten, synonyms: [lackieren, Lack]}
      flaeche: {type: number, unit: m2, min: 1, max: 3000, label: Fläche, ask: "Wie viele Quadratmeter sind es etwa?"}
      moebliert: {type: boolean, label: Möbliert, ask: "Stehen Möbel im Arbeitsbereich?", cues: [Möbel]}
      budget: {type: money, currency: EUR, label: Budget, ask: "Wie hoch ist Ihr Budget?"}
      name: {type: text, label: Name, ask: "Wie ist Ihr Name?"}
      email: {type: email, label: E-Mail, ask: "An welche E-Mail-Adresse dürfen wir das Angebot schicken?"}
  beratung:
    about: Einen Termin zur Farbberatung bei Ihnen zu Hause vereinbaren
    label: Farbberatung
    examples:
      - Ich möchte eine Farbberatung vereinbaren
      - Kann am Donnerstag jemand mit Farbmustern vorbeikommen?
      - Wir brauchen Beratung bei der Farbwahl für drei Zimmer
      - Beratungstermin morgen um 14 Uhr bitte
      - text: Bitte kommen Sie zur Beratung in die Goethestraße 18, 34119 Kassel
        slots: {adresse: "Goethestraße 18, 34119 Kassel"}
    slots:
      tag: {type: date, min: today, label: Tag, ask: "An welchem Tag sollen wir kommen?"}
      uhrzeit: {type: time, min: "08:00", max: "18:00", label: Uhrzeit, ask: "Um wie viel Uhr passt es Ihnen?"}
      raeume: {type: integer, min: 1, max: 20, label: Räume, ask: "Um wie viele Räume geht es?", cues: [Zimmer]}
      adresse: {type: text, label: Adresse, ask: "Wie lautet Ihre Adresse?"}
      telefon: {type: phone, label: Telefon, ask: "Unter welcher Nummer erreichen wir Sie?"}
  mangel:
    about: Einen Mangel an unserer Arbeit melden
    label: Mangel melden
    examples:
      - Ich möchte einen Mangel melden
      - Ich habe eine Reklamation
      - Mit Ihrer Arbeit bin ich nicht zufrieden, bitte nachbessern
      - text: "Reklamation: die Farbe blättert im Bad ab"
        slots: {beschreibung: die Farbe blättert im Bad ab}
      - text: Hier ist Uwe Brandt, ich muss etwas beanstanden, an der Decke sind Streifen
        slots: {name: Uwe Brandt, beschreibung: an der Decke sind Streifen}
    slots:
      beschreibung: {type: text, label: Mangel, ask: "Was ist nicht in Ordnung?"}
      bemerkt: {type: date, max: today, label: Bemerkt am, ask: "Wann haben Sie den Mangel bemerkt?"}
      name: {type: text, label: Name, ask: "Auf welchen Namen lief der Auftrag?"}
      telefon: {type: phone, label: Telefon, ask: "Unter welcher Nummer können wir Sie zurückrufen?"}
unsupported:
  bewerbung:
    examples: [Ich möchte mich bei Ihnen bewerben, "Haben Sie offene Stellen?", "Suchen Sie Auszubildende?"]
    reply: Bewerbungen nehmen wir nur per Post an.
  materialverkauf:
    examples: ["Kann ich bei Ihnen Farbe kaufen?", "Verkaufen Sie Pinsel und Rollen?", Ich brauche einen Eimer Wandfarbe]
    reply: Wir verkaufen leider kein Material.
