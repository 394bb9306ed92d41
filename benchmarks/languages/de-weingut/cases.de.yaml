# Model-written and model-labelled.
# Run with --now 2027-03-08T10:00 (a Monday).
- text: "Grüß Gott! Wir wären zu acht und würden gerne am 10. April um 15 Uhr zu einer Verkostung kommen."
  task: "verkostung"
  slots: {personen: 8, tag: "2027-04-10", beginn: "15:00"}
- text: "servus geht heut abend um 6 noch a weinprobe für 2"
  task: "verkostung"
  slots: {tag: "2027-03-08", beginn: "18:00", personen: 2}
- text: "Kann man bei euch auch vorbeikommen und sich durchkosten?"
  task: "verkostung"
  slots: {}
- text: "Betriebsausflug mit 25 Leuten, Weinprobe samt Brotzeit, Termin wäre der 7.5.2027"
  task: "verkostung"
  slots: {personen: 25, jause: true, tag: "2027-05-07"}
- text: "Verkostung diesen Sonnabend, ohne Essen, auf den Namen Hinrich Petersen"
  task: "verkostung"
  slots: {tag: "2027-03-13", jause: false, name: "Hinrich Petersen"}
- text: "Ich hätte gern zwanzig Liter vom Grünen Veltliner, Lieferung am Donnerstag."
  task: "bestellung"
  slots: {menge: 20, sorte: "veltliner", liefertag: "2027-03-11"}
- text: "15l rose bestellen"
  task: "bestellung"
  slots: {menge: 15, sorte: "rose"}
- text: "Sehr geehrte Familie Zehetbauer, unser Keller ist leer und ich würde gerne wieder eine Bestellung aufgeben."
  task: "bestellung"
  slots: {}
- text: "Bitte 7,5 Liter Traubensaft an die Kremser Gasse 12, 3100 St. Pölten schicken"
  task: "bestellung"
  slots: {menge: 7.5, sorte: "saft", adresse: "Kremser Gasse 12, 3100 St. Pölten"}
- text: "Bräuchte einen Gutschein um € 75,- für Theresia Wimmer"
  task: "gutschein"
  slots: {betrag: 75, empfaenger: "Theresia Wimmer"}
- text: "habt ihr geschenkgutscheine"
  task: "gutschein"
  slots: {}
- text: "Einen 100-Euro-Gutschein bitte, per Mail an lukas.p@example.at"
  task: "gutschein"
  slots: {betrag: 100, email: "lukas.p@example.at"}
- text: "Vermieten Sie auch Gästezimmer?"
  task: null
- text: "wann fahrt der letzte zug nach wien"
  task: null
- text: "Wir bieten Ihnen Suchmaschinenoptimierung zum Sonderpreis an."
  task: null
- before:
    - "Ich möchte eine Verkostung reservieren"
  text: "Am Ostermontag, also am 29. März"
  task: "verkostung"
  slots: {tag: "2027-03-29"}
- before:
    - "Ich möchte eine Verkostung reservieren"
  text: "heute in zwei wochen"
  task: "verkostung"
  slots: {tag: "2027-03-22"}
- before:
    - "Ich möchte eine Verkostung reservieren"
  text: "Freitag um halb fünf, wenn das geht"
  task: "verkostung"
  slots: {tag: "2027-03-12", beginn: "16:30"}
- before:
    - "Ich möchte eine Verkostung reservieren"
    - edit: {tag: "2027-03-20"}
  text: "17.30"
  task: "verkostung"
  slots: {beginn: "17:30"}
- before:
    - "Ich möchte eine Verkostung reservieren"
    - edit: {tag: "2027-03-20"}
  text: "So gegen drei am Nachmittag, wir sind zu fünft"
  task: "verkostung"
  slots: {beginn: "15:00", personen: 5}
- before:
    - "Ich möchte eine Verkostung reservieren"
    - edit: {tag: "2027-03-20"}
    - edit: {beginn: "16:00"}
  text: "Nur meine Frau und ich."
  task: "verkostung"
  slots: {personen: 2}
- before:
    - "Ich möchte eine Verkostung reservieren"
    - edit: {tag: "2027-03-20"}
    - edit: {beginn: "16:00"}
  text: "mir san 11 leit"
  task: "verkostung"
  slots: {personen: 11}
- before:
    - "Ich möchte eine Verkostung reservieren"
    - edit: {tag: "2027-03-20"}
    - edit: {beginn: "16:00"}
    - edit: {personen: 6}
  text: "Unbedingt!"
  task: "verkostung"
  slots: {jause: true}
- before:
    - "Ich möchte eine Verkostung reservieren"
    - edit: {tag: "2027-03-20"}
    - edit: {beginn: "16:00"}
    - edit: {personen: 6}
  text: "Danke, brauchen wir nicht, wir essen vorher."
  task: "verkostung"
  slots: {jause: false}
- before:
    - "Ich möchte eine Verkostung reservieren"
    - edit: {tag: "2027-03-20"}
    - edit: {beginn: "16:00"}
    - edit: {personen: 6}
    - edit: {jause: true}
  text: "auf pichler bitte"
  task: "verkostung"
  slots: {name: "pichler"}
- before:
    - "Ich möchte eine Verkostung reservieren"
    - edit: {tag: "2027-03-20"}
    - edit: {beginn: "16:00"}
    - edit: {personen: 6}
    - edit: {jause: true}
    - edit: {name: "Eva Gruber"}
  text: "Das ist eine Schweizer Nummer: +41 79 555 01 46"
  task: "verkostung"
  slots: {telefon: "+41795550146"}
- before:
    - "Ich möchte Wein bestellen"
  text: "Den Roten bitte"
  task: "bestellung"
  slots: {sorte: "zweigelt"}
- before:
    - "Ich möchte Wein bestellen"
  text: "Vom GV, und zwar 12 Liter"
  task: "bestellung"
  slots: {sorte: "veltliner", menge: 12}
- before:
    - "Ich möchte Wein bestellen"
    - edit: {sorte: "riesling"}
  text: "zweieinhalb Liter reichen"
  task: "bestellung"
  slots: {menge: 2.5}
- before:
    - "Ich möchte Wein bestellen"
    - edit: {sorte: "riesling"}
    - edit: {menge: 10}
  text: "Am ersten April wäre ideal."
  task: "bestellung"
  slots: {liefertag: "2027-04-01"}
- before:
    - "Ich möchte Wein bestellen"
    - edit: {sorte: "riesling"}
    - edit: {menge: 10}
    - edit: {liefertag: "2027-03-18"}
  text: "Landstraßer Hauptstraße 45/2/14, 1030 Wien"
  task: "bestellung"
  slots: {adresse: "Landstraßer Hauptstraße 45/2/14, 1030 Wien"}
- before:
    - "Ich möchte Wein bestellen"
    - edit: {sorte: "riesling"}
    - edit: {menge: 10}
    - edit: {liefertag: "2027-03-18"}
    - edit: {adresse: "Ringstraße 21, 3500 Krems"}
  text: "gasthof punkt stern at example punkt at"
  task: "bestellung"
  slots: {email: "gasthof.stern@example.at"}
- before:
    - "Ich möchte einen Gutschein kaufen"
  text: "Machen wir hundertfünfzig."
  task: "gutschein"
  slots: {betrag: 150}
- before:
    - "Ich möchte einen Gutschein kaufen"
    - edit: {betrag: 60}
  text: "Der ist für meinen Schwager, er heißt Goran Jovanović"
  task: "gutschein"
  slots: {empfaenger: "Goran Jovanović"}
- before:
    - "Ich möchte einen Gutschein kaufen"
    - edit: {betrag: 60}
    - edit: {empfaenger: "Josef Berger"}
  text: "Schreiben Sie bitte „Danke für 30 schöne Jahre“"
  task: "gutschein"
  slots: {widmung: "Danke für 30 schöne Jahre"}
- before:
    - "Ich möchte eine Verkostung reservieren"
    - edit: {tag: "2027-03-20"}
    - edit: {beginn: "16:00"}
    - edit: {personen: 6}
    - edit: {jause: true}
  text: "Entschuldigung, wir sind doch sieben"
  task: "verkostung"
  slots: {personen: 7}
- before:
    - "Ich möchte eine Verkostung reservieren"
    - edit: {tag: "2027-03-20"}
    - edit: {beginn: "16:00"}
    - edit: {personen: 6}
    - edit: {jause: true}
    - edit: {name: "Eva Gruber"}
    - edit: {telefon: "+436645550123"}
  text: "Die Jause lassen wir lieber weg."
  task: "verkostung"
  slots: {jause: false}
- before:
    - "Ich möchte eine Verkostung reservieren"
    - edit: {tag: "2027-03-20"}
    - edit: {beginn: "16:00"}
  text: "ned um 4 sondern um 5"
  task: "verkostung"
  slots: {beginn: "17:00"}
- before:
    - "Ich möchte eine Verkostung reservieren"
    - edit: {tag: "2027-03-20"}
    - edit: {beginn: "16:00"}
    - edit: {personen: 6}
    - edit: {jause: true}
    - edit: {name: "Eva Gruber"}
    - edit: {telefon: "+436645550123"}
  text: "Können wir das um eine Woche nach hinten verschieben?"
  task: "verkostung"
  slots: {tag: "2027-03-27"}
- before:
    - "Ich möchte Wein bestellen"
    - edit: {sorte: "riesling"}
    - edit: {menge: 10}
  text: "Keinen Riesling, ich meinte Zweigelt"
  task: "bestellung"
  slots: {sorte: "zweigelt"}
- before:
    - "Ich möchte Wein bestellen"
    - edit: {sorte: "riesling"}
    - edit: {menge: 10}
    - edit: {liefertag: "2027-03-18"}
    - edit: {adresse: "Ringstraße 21, 3500 Krems"}
    - edit: {email: "e.gruber@example.at"}
  text: "bitte 18 liter anstatt 10"
  task: "bestellung"
  slots: {menge: 18}
- before:
    - "Ich möchte einen Gutschein kaufen"
    - edit: {betrag: 60}
    - edit: {empfaenger: "Josef Berger"}
    - edit: {widmung: "Zum Wohl"}
  text: "Erhöhen Sie den Betrag doch auf 90 Euro"
  task: "gutschein"
  slots: {betrag: 90}
- before:
    - "Ich möchte einen Gutschein kaufen"
    - edit: {betrag: 60}
    - edit: {empfaenger: "Josef Berger"}
    - edit: {widmung: "Zum Wohl"}
    - edit: {email: "e.gruber@example.at"}
  text: "Da ist ein Tippfehler in der Mail, sie lautet eva.gruber@example.at"
  task: "gutschein"
  slots: {email: "eva.gruber@example.at"}
- before:
    - "Ich möchte eine Verkostung reservieren"
    - edit: {tag: "2027-03-20"}
    - edit: {beginn: "16:00"}
    - edit: {personen: 6}
    - edit: {jause: true}
    - edit: {name: "Eva Gruber"}
    - edit: {telefon: "+436645550123"}
  text: "Passt, wir freuen uns!"
  task: "verkostung"
  then: "confirmed"
- before:
    - "Ich möchte einen Gutschein kaufen"
    - edit: {betrag: 60}
    - edit: {empfaenger: "Josef Berger"}
    - edit: {widmung: "Zum Wohl"}
    - edit: {email: "e.gruber@example.at"}
  text: "genau so bitte"
  task: "gutschein"
  then: "confirmed"
- before:
    - "Ich möchte Wein bestellen"
    - edit: {sorte: "riesling"}
    - edit: {menge: 10}
    - edit: {liefertag: "2027-03-18"}
    - edit: {adresse: "Ringstraße 21, 3500 Krems"}
    - edit: {email: "e.gruber@example.at"}
  text: "Stimmt soweit, nur bitte erst am 19. März liefern."
  task: "bestellung"
  slots: {liefertag: "2027-03-19"}
- before:
    - "Ich möchte Wein bestellen"
    - edit: {sorte: "riesling"}
    - edit: {menge: 10}
    - edit: {liefertag: "2027-03-18"}
  text: "Ich bestelle doch nichts, danke."
  task: null
- before:
    - "Ich möchte einen Gutschein kaufen"
  text: "ach vergiss es, ich will doch keinen"
  task: null
- before:
    - "Ich möchte eine Verkostung reservieren"
    - edit: {tag: "2027-03-20"}
    - edit: {beginn: "16:00"}
    - edit: {personen: 6}
    - edit: {jause: true}
    - edit: {name: "Eva Gruber"}
    - edit: {telefon: "+436645550123"}
  text: "Darf unser Hund mit?"
  task: "verkostung"
- before:
    - "Ich möchte eine Verkostung reservieren"
    - edit: {tag: "2027-03-20"}
    - edit: {beginn: "16:00"}
    - edit: {personen: 6}
    - edit: {jause: true}
    - edit: {name: "Eva Gruber"}
  text: "Wir waren vor zwei Jahren schon einmal da, es war herrlich."
  task: "verkostung"
