name: Sprachkontor Albers
about: Übersetzen, Dolmetschen und Lektorat in Hannover
languages: [de]
timezone: Europe/Berlin
region: DE
tasks:
  uebersetzung:
    about: Ein Dokument übersetzen lassen
    examples:
      - Ich möchte etwas übersetzen lassen
      - Ich brauche eine beglaubigte Übersetzung
      - Können Sie 10 Seiten bis Freitag übersetzen?
      - text: Bitte meine Geburtsurkunde ins Englische übersetzen
        slots: {dokument: Geburtsurkunde, sprache: englisch}
      - text: Ich habe einen Mietvertrag zum Übersetzen
        slots: {dokument: Mietvertrag}
    slots:
      dokument: {type: text, label: Dokument, ask: "Um was für ein Dokument handelt es sich?"}
      sprache:
        label: Zielsprache
        ask: In welche Sprache sollen wir übersetzen?
        options: &sprachen
          englisch: {label: Englisch, synonyms: [Englische, English]}
          polnisch: {label: Polnisch, synonyms: [Polnische]}
          tuerkisch: {label: Türkisch, synonyms: [Türkische]}
          arabisch: {label: Arabisch, synonyms: [Arabische, Hocharabisch]}
      seiten: {type: integer, min: 1, max: 2000, label: Seiten, ask: "Wie viele Seiten sind es?"}
      beglaubigt: {type: boolean, label: Beglaubigung, cues: [beglaubigt, beglaubigte], ask: "Brauchen Sie eine Beglaubigung?"}
      frist: {type: date, min: today, label: Frist, ask: "Bis wann brauchen Sie die Übersetzung?"}
      email: {type: email, label: E-Mail, ask: "An welche E-Mail-Adresse schicken wir das Angebot?"}
  dolmetscher:
    about: Einen Dolmetscher buchen
    examples:
      - Ich möchte einen Dolmetscher buchen
      - Wir suchen eine Dolmetscherin für Polnisch
      - Kann uns am Donnerstag um 10 Uhr jemand begleiten und dolmetschen?
      - text: Dolmetscher für 60 Minuten in der Marktstraße 5 gesucht
        slots: {dauer: 60, adresse: Marktstraße 5}
      - text: "Ich heiße Anna Berger und brauche jemanden, der bei einem Gespräch dolmetscht"
        slots: {name: Anna Berger}
    slots:
      sprache: {label: Sprache, ask: "Für welche Sprache?", options: *sprachen}
      tag: {type: date, min: today, label: Tag, ask: "An welchem Tag ist der Termin?"}
      beginn: {type: time, min: "08:00", max: "19:00", label: Beginn, ask: "Um wie viel Uhr beginnt er?"}
      dauer: {type: integer, unit: minutes, min: 15, max: 600, label: Dauer, ask: "Wie lange dauert der Termin?"}
      adresse: {type: text, label: Adresse, ask: "An welcher Adresse findet er statt?"}
      name: {type: text, label: Name, ask: "Wie ist Ihr Name?"}
      telefon: {type: phone, label: Telefon, ask: "Unter welcher Nummer erreichen wir Sie?"}
  lektorat:
    about: Einen Text Korrektur lesen lassen
    examples:
      - Ich möchte einen Text Korrektur lesen lassen
      - Bieten Sie auch Lektorat an?
      - Bitte meine Masterarbeit auf Fehler prüfen
      - Ich brauche ein Korrektorat für 3000 Wörter
      - Wer kann bis Mittwoch Rechtschreibung und Grammatik korrigieren?
    slots:
      textart:
        label: Textart
        ask: Was für ein Text ist es?
        options:
          abschluss: {label: Abschlussarbeit, synonyms: [Bachelorarbeit, Masterarbeit, Dissertation, Doktorarbeit]}
          bewerbung: {label: Bewerbung, synonyms: [Lebenslauf, Anschreiben]}
          buch: {label: Buchmanuskript, synonyms: [Roman, Buch, Manuskript]}
          werbung: {label: Werbetext, synonyms: [Flyer, Broschüre, Webseite]}
      woerter: {type: integer, min: 50, max: 300000, label: Wörter, ask: "Wie viele Wörter hat der Text?"}
      budget: {type: money, currency: EUR, label: Budget, ask: "Wie hoch ist Ihr Budget?"}
      frist: {type: date, min: today, label: Frist, ask: "Bis wann soll der Text fertig sein?"}
      email: {type: email, label: E-Mail, ask: "Wie lautet Ihre E-Mail-Adresse?"}
