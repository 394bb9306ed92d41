name: Tierarztpraxis am Schlossberg
about: Termine, Spezialfutter und Tierpension in Graz
languages: [de]
timezone: Europe/Vienna
region: AT
unsupported:
  nutztiere:
    examples: ["Behandeln Sie auch Pferde?", Meine Kuh lahmt, "Kommen Sie zu unseren Schafen auf den Hof?"]
    reply: Wir behandeln leider nur Kleintiere.
  vermittlung:
    examples: [Ich möchte einen Welpen kaufen, "Vermitteln Sie Tiere?", "Wo kann ich eine Katze adoptieren?"]
    reply: Wir vermitteln keine Tiere. Bitte wenden Sie sich an das Tierheim.
tasks:
  termin:
    about: Einen Termin in der Praxis vereinbaren
    label: Termin
    examples:
      - Ich möchte einen Termin vereinbaren
      - Kann sich die Tierärztin mein Tier ansehen?
      - Wann kann ich zur Untersuchung kommen?
      - text: Mein Hund Bello hat Durchfall, wir brauchen einen Termin
        slots: {tierart: hund, tiername: Bello, grund: Durchfall}
      - text: Termin für meine Katze am Freitag um 10 Uhr wegen Zahnstein
        slots: {tierart: katze, tag: Freitag, uhrzeit: 10 Uhr, grund: Zahnstein}
    slots:
      tierart:
        label: Tierart
        ask: Um was für ein Tier geht es?
        options:
          hund: {label: Hund, synonyms: [Hündin, Rüde, Welpe]}
          katze: {label: Katze, synonyms: [Kater, Kätzchen, Mieze]}
          kleintier: {label: Kleintier, synonyms: [Kaninchen, Hase, Meerschweinchen, Hamster]}
          vogel: {label: Vogel, synonyms: [Wellensittich, Papagei]}
      tiername: {type: text, label: Name des Tieres, ask: "Wie heißt Ihr Tier?"}
      grund: {type: text, label: Grund, ask: "Was fehlt Ihrem Tier?"}
      tag: {type: date, min: today, label: Tag, ask: "An welchem Tag möchten Sie kommen?"}
      uhrzeit: {type: time, min: "08:00", max: "19:00", label: Uhrzeit, ask: "Um welche Uhrzeit?"}
      telefon: {type: phone, label: Telefon, ask: "Wie lautet Ihre Telefonnummer?"}
  futter:
    about: Spezialfutter nach Hause bestellen
    label: Futter bestellen
    examples:
      - Ich möchte Futter bestellen
      - Unser Spezialfutter ist fast aus
      - Können Sie mir Trockenfutter liefern?
      - text: Bitte 4 kg Nierenfutter in die Herrengasse 9 schicken
        slots: {menge: 4, sorte: niere, adresse: Herrengasse 9}
      - Ich würde gern das Futter nachbestellen
    slots:
      sorte:
        label: Sorte
        ask: Welche Sorte brauchen Sie?
        options:
          niere: {label: Nierenfutter, synonyms: [Renal, Nierendiät, Nieren]}
          magen: {label: Schonkost, synonyms: [Gastro, Magen-Darm]}
          allergie: {label: Allergiefutter, synonyms: [hypoallergen, Allergiker]}
          senior: {label: Seniorfutter, synonyms: [Senior]}
      menge: {type: number, unit: kg, min: 0.2, max: 50, label: Menge, ask: "Wie viel Kilo möchten Sie?"}
      hoechstpreis: {type: money, currency: EUR, label: Höchstpreis, ask: "Wie viel möchten Sie höchstens ausgeben?"}
      adresse: {type: text, label: Lieferadresse, ask: "Wohin sollen wir liefern?"}
      email: {type: email, label: E-Mail, ask: "An welche E-Mail-Adresse geht die Rechnung?"}
  pension:
    about: Einen Platz in der Tierpension buchen
    label: Tierpension
    examples:
      - Ich brauche einen Platz in der Tierpension
      - Können Sie während meines Urlaubs auf mein Tier aufpassen?
      - Wir verreisen und suchen eine Betreuung
      - text: Zwei Tiere vom 3. Juli bis 10. Juli unterbringen, auf den Namen Eva Gruber
        slots: {anzahl: 2, von: 3. Juli, bis: 10. Juli, halter: Eva Gruber}
      - Kann mein Liebling bei Ihnen übernachten?
    slots:
      von: {type: date, min: today, label: Ankunft, ask: "Wann bringen Sie Ihr Tier?"}
      bis: {type: date, min: today, label: Abholung, ask: "Wann holen Sie es wieder ab?"}
      anzahl: {type: integer, min: 1, max: 6, label: Anzahl der Tiere, ask: "Wie viele Tiere sind es?"}
      geimpft: {type: boolean, label: Geimpft, ask: "Sind alle Tiere geimpft?", cues: [Impfung]}
      halter: {type: text, label: Ihr Name, ask: "Auf welchen Namen dürfen wir buchen?"}
