name: Umzüge Brandt
about: Umzüge, Entrümpelungen und Lagerboxen in Hannover
languages: [de]
timezone: Europe/Berlin
region: DE
tasks:
  umzug:
    about: Einen Umzug anfragen
    examples:
      - Ich möchte einen Umzug anfragen
      - Wir ziehen um und brauchen Hilfe
      - Können Sie mir ein Angebot für meinen Wohnungswechsel machen?
      - text: Umzug am 20. Mai mit 60 qm, die neue Adresse ist Lindenallee 4
        slots: {umzugstag: 20. Mai, flaeche: 60, zieladresse: Lindenallee 4}
      - text: Mein Name ist Petra Lange, ich suche Möbelpacker und einen Lkw
        slots: {name: Petra Lange}
    slots:
      umzugstag: {type: date, min: today, label: Umzugstag, ask: "An welchem Tag möchten Sie umziehen?"}
      flaeche: {type: number, unit: m², min: 5, max: 500, label: Wohnfläche, ask: "Wie groß ist Ihre Wohnung in Quadratmetern?"}
      zieladresse: {type: text, label: Neue Adresse, ask: "Wie lautet die neue Adresse?"}
      aufzug: {type: boolean, label: Aufzug, ask: "Gibt es dort einen Aufzug?", cues: [Fahrstuhl, Lift]}
      kartons: {type: integer, min: 0, max: 300, label: Kartons, ask: "Wie viele Kartons brauchen Sie?"}
      name: {type: text, label: Name, ask: "Wie ist Ihr Name?"}
      telefon: {type: phone, label: Telefon, ask: "Unter welcher Nummer erreichen wir Sie?"}
  entruempelung:
    about: Eine Entrümpelung oder Sperrmüllabholung beauftragen
    label: Entrümpelung
    examples:
      - Ich brauche eine Entrümpelung
      - Holen Sie auch Sperrmüll ab?
      - Wir müssen einen Haushalt auflösen
      - text: Bitte ein altes Sofa und zwei Sessel entsorgen
        slots: {gegenstaende: ein altes Sofa und zwei Sessel}
      - text: Der Keller in der Bahnhofstraße 12 soll ausgeräumt werden
        slots: {bereich: keller, adresse: Bahnhofstraße 12}
    slots:
      bereich:
        label: Bereich
        ask: Wo sollen wir räumen?
        options:
          keller: {label: Keller, synonyms: [Kellerraum, Untergeschoss]}
          dachboden: {label: Dachboden, synonyms: [Speicher, Bühne]}
          garage: {label: Garage, synonyms: [Carport, Schuppen]}
          wohnung: {label: Wohnung, synonyms: [Apartment, Wohnräume]}
      gegenstaende: {type: text, label: Gegenstände, ask: "Was soll alles weg?"}
      adresse: {type: text, label: Adresse, ask: "Zu welcher Adresse sollen wir kommen?"}
      tag: {type: date, min: today, label: Tag, ask: "An welchem Tag sollen wir kommen?"}
      uhrzeit: {type: time, min: "07:00", max: "18:00", label: Uhrzeit, ask: "Um wie viel Uhr passt es Ihnen?"}
      budget: {type: money, currency: EUR, label: Budget, ask: "Wie viel darf es höchstens kosten?"}
  lagerbox:
    about: Eine Lagerbox mieten
    examples:
      - Ich möchte eine Lagerbox mieten
      - Kann ich bei Ihnen Möbel einlagern?
      - Ich suche einen Lagerraum für meine Sachen
      - text: Eine kleine Box vom 1. Juni bis 31. August bitte
        slots: {groesse: s, beginn: 1. Juni, ende: 31. August}
      - Habt ihr Platz, um etwas zwischenzulagern?
    slots:
      groesse:
        label: Größe
        ask: Welche Größe soll die Box haben?
        options:
          s: {label: Klein, synonyms: [Minibox, Größe S]}
          m: {label: Mittel, synonyms: [mittelgroß, mittlere, Größe M]}
          l: {label: Groß, synonyms: [Maxibox, Größe L]}
      beginn: {type: date, min: today, label: Mietbeginn, ask: "Ab wann brauchen Sie die Box?"}
      ende: {type: date, min: today, label: Mietende, ask: "Bis wann brauchen Sie die Box?"}
      versicherung: {type: boolean, label: Versicherung, ask: "Möchten Sie eine Versicherung dazu?"}
      email: {type: email, label: E-Mail, ask: "An welche E-Mail-Adresse sollen wir den Vertrag schicken?"}
