name: Containerdienst Rehbein
about: Container und Schüttgut für Kassel und Umgebung
languages: [de]
timezone: Europe/Berlin
region: DE
contact: Unsere Disposition erreichen Sie werktags von 7 bis 17 Uhr im Büro.
tasks:
  container:
    about: Einen Container bestellen
    examples:
      - Ich möchte einen Container bestellen
      - Können Sie uns eine Mulde hinstellen?
      - Wir renovieren und brauchen einen Container für Bauschutt
      - text: Bitte am Freitag einen Container in die Lindenstraße 12 stellen
        slots: {tag: Freitag, adresse: Lindenstraße 12}
      - text: "Mein Name ist Petra Sommer, ich hätte gern eine Mulde mit 5 Kubikmetern"
        slots: {name: Petra Sommer, volumen: 5}
    slots:
      abfall:
        label: Abfallart
        ask: Was soll in den Container?
        options:
          bauschutt: {label: Bauschutt, synonyms: [Schutt, Ziegel, Fliesen, Beton]}
          gruen: {label: Grünschnitt, synonyms: [Gartenabfall, Äste, Laub, Heckenschnitt]}
          sperrmuell: {label: Sperrmüll, synonyms: [Möbel, Gerümpel, Hausrat]}
          holz: {label: Altholz, synonyms: [Holz, Bretter, Paletten]}
      volumen: {type: number, unit: m³, min: 1, max: 40, label: Größe, ask: "Wie viele Kubikmeter soll der Container fassen?"}
      tag: {type: date, min: today, label: Liefertag, ask: "An welchem Tag sollen wir ihn bringen?"}
      adresse: {type: text, label: Adresse, ask: "An welche Adresse liefern wir?"}
      deckel: {type: boolean, label: Deckel, ask: "Brauchen Sie einen Deckel?"}
      name: {type: text, label: Name, ask: "Auf welchen Namen geht die Bestellung?"}
      telefon: {type: phone, label: Telefon, ask: "Unter welcher Nummer erreicht Sie der Fahrer?"}
  schuettgut:
    about: Sand, Kies oder Erde liefern lassen
    examples:
      - Ich möchte Schüttgut liefern lassen
      - Liefern Sie auch Sand?
      - Wir brauchen 800 kg Splitt für die Einfahrt
      - Bitte morgen eine Fuhre Mutterboden bringen
      - text: Ich brauche eine Ladung Kies in den Ahornweg 3
        slots: {material: kies, adresse: Ahornweg 3}
    slots:
      material:
        label: Material
        ask: Welches Material brauchen Sie?
        options:
          sand: {label: Sand, synonyms: [Spielsand, Mauersand]}
          kies: {label: Kies, synonyms: [Kiesel, Rundkies]}
          splitt: {label: Splitt, synonyms: [Schotter]}
          erde: {label: Mutterboden, synonyms: [Erde, Gartenerde, Humus]}
      menge: {type: number, unit: kg, min: 100, max: 20000, label: Menge, ask: "Wie viel Kilogramm sollen es sein?"}
      tag: {type: date, min: today, label: Liefertag, ask: "An welchem Tag sollen wir liefern?"}
      uhrzeit: {type: time, min: "07:00", max: "17:00", label: Uhrzeit, ask: "Um wie viel Uhr passt es Ihnen?"}
      adresse: {type: text, label: Adresse, ask: "Wohin sollen wir liefern?"}
  reklamation:
    about: Eine Rechnung reklamieren
    examples:
      - Ich möchte eine Rechnung reklamieren
      - Mit meiner Abrechnung stimmt etwas nicht
      - Ihr habt mir 50 Euro zu viel berechnet
      - text: "Die Rechnung ist falsch, die Anfahrt wurde doppelt berechnet"
        slots: {grund: die Anfahrt wurde doppelt berechnet}
      - text: "Ich widerspreche der Rechnung vom 2. Februar: der Rabatt fehlt"
        slots: {datum: 2. Februar, grund: der Rabatt fehlt}
    slots:
      datum: {type: date, max: today, label: Rechnungsdatum, ask: "Von wann ist die Rechnung?"}
      betrag: {type: money, currency: EUR, label: Strittiger Betrag, ask: "Welcher Betrag wurde zu viel berechnet?"}
      grund: {type: text, label: Grund, ask: "Was stimmt an der Rechnung nicht?"}
      email: {type: email, label: E-Mail, ask: "An welche E-Mail-Adresse dürfen wir antworten?"}
unsupported:
  sondermuell:
    examples:
      - Entsorgen Sie auch Asbest?
      - Ich habe Altöl und Lackreste abzugeben
      - Wohin mit Chemikalien und Batterien?
    reply: Sondermüll nehmen wir nicht an. Bitte wenden Sie sich an die Schadstoffsammlung der Stadt.
