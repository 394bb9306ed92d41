# Model-written and model-labelled.
# Run with --now 2027-03-08T10:00 (a Monday).
- text: "Guten Tag, wir möchten die Fassade unseres Hauses neu machen lassen, ca. 210 m². Könnten Sie uns dafür ein Angebot erstellen? Vielen Dank im Voraus."
  task: "angebot"
  slots: {arbeit: "fassade", flaeche: 210}
- text: "moin was nehmt ihr für 45qm raufaser kleben"
  task: "angebot"
  slots: {arbeit: "tapete", flaeche: 45}
- text: "Ich bräuchte mal einen unverbindlichen Kostenvoranschlag."
  task: "angebot"
  slots: {}
- text: "Angebot für Innenanstrich bitte, die Wohnung ist unmöbliert, 72,5 Quadratmeter"
  task: "angebot"
  slots: {arbeit: "innen", moebliert: false, flaeche: 72.5}
- text: "Wir wollen unsere Türen lackieren lassen und könnten höchstens 1.200 € ausgeben. Machen Sie uns einen Preis?"
  task: "angebot"
  slots: {arbeit: "lack", budget: 1200}
- text: "Hallo, hier ist Mehmet Aydın. Schicken Sie mir bitte ein Angebot an m.aydin@example.com"
  task: "angebot"
  slots: {name: "Mehmet Aydın", email: "m.aydin@example.com"}
- text: "Hätten Sie übermorgen um halb elf Zeit für eine Farbberatung?"
  task: "beratung"
  slots: {tag: "2027-03-10", uhrzeit: "10:30"}
- text: "farbberatung am 23.3. fuer 4 zimmer"
  task: "beratung"
  slots: {tag: "2027-03-23", raeume: 4}
- text: "Wir können uns einfach nicht entscheiden, welche Farbtöne zu uns passen. Kommt da jemand von Ihnen raus und berät uns?"
  task: "beratung"
  slots: {}
- text: "Bitte Beratungstermin am Freitag, 15 Uhr, Adresse ist Am Weinberg 9, 34117 Kassel"
  task: "beratung"
  slots: {tag: "2027-03-12", uhrzeit: "15:00", adresse: "Am Weinberg 9, 34117 Kassel"}
- text: "Ich muss leider reklamieren: die Tapete löst sich an den Nähten"
  task: "mangel"
  slots: {beschreibung: "die Tapete löst sich an den Nähten"}
- text: "will mich über eure arbeit beschweren"
  task: "mangel"
  slots: {}
- text: "Mein Sohn sucht ab August eine Lehrstelle als Maler, bilden Sie aus?"
  task: null
- text: "habt ihr abdeckfolie und kreppband zu verkaufen"
  task: null
- text: "Bei uns ist die Heizung ausgefallen, wer kann die reparieren?"
  task: null
- before:
    - "Ich hätte gern ein Angebot"
  text: "Die Wände müssten mal wieder geweißelt werden"
  task: "angebot"
  slots: {arbeit: "innen"}
- before:
    - "Ich hätte gern ein Angebot"
  text: "tapeziren, so 30 quadrat"
  task: "angebot"
  slots: {arbeit: "tapete", flaeche: 30}
- before:
    - "Ich hätte gern ein Angebot"
    - edit: {arbeit: "innen"}
  text: "Das dürften um die hundertzwanzig sein."
  task: "angebot"
  slots: {flaeche: 120}
- before:
    - "Ich hätte gern ein Angebot"
    - edit: {arbeit: "innen"}
  text: "38,5 m², Möbel sind keine drin"
  task: "angebot"
  slots: {flaeche: 38.5, moebliert: false}
- before:
    - "Ich hätte gern ein Angebot"
    - edit: {arbeit: "innen"}
    - edit: {flaeche: 80}
  text: "nee, steht alles leer"
  task: "angebot"
  slots: {moebliert: false}
- before:
    - "Ich hätte gern ein Angebot"
    - edit: {arbeit: "innen"}
    - edit: {flaeche: 80}
  text: "Ja, wir wohnen ja noch drin."
  task: "angebot"
  slots: {moebliert: true}
- before:
    - "Ich hätte gern ein Angebot"
    - edit: {arbeit: "innen"}
    - edit: {flaeche: 80}
    - edit: {moebliert: true}
  text: "Mehr als 3.500,- sollten es nicht werden"
  task: "angebot"
  slots: {budget: 3500}
- before:
    - "Ich hätte gern ein Angebot"
    - edit: {arbeit: "innen"}
    - edit: {flaeche: 80}
    - edit: {moebliert: true}
    - edit: {budget: 2000}
  text: "Ich bin die Annegret Schulze-Döring"
  task: "angebot"
  slots: {name: "Annegret Schulze-Döring"}
- before:
    - "Ich hätte gern ein Angebot"
    - edit: {arbeit: "innen"}
    - edit: {flaeche: 80}
    - edit: {moebliert: true}
    - edit: {budget: 2000}
    - edit: {name: "Sabine Meier"}
  text: "Am besten an buero.kraft@example.de, danke!"
  task: "angebot"
  slots: {email: "buero.kraft@example.de"}
- before:
    - "Ich möchte eine Farbberatung vereinbaren"
  text: "Dienstag nächster Woche"
  task: "beratung"
  slots: {tag: "2027-03-16"}
- before:
    - "Ich möchte eine Farbberatung vereinbaren"
  text: "do 18.03. gegen 9"
  task: "beratung"
  slots: {tag: "2027-03-18", uhrzeit: "09:00"}
- before:
    - "Ich möchte eine Farbberatung vereinbaren"
    - edit: {tag: "2027-03-17"}
  text: "Viertel nach vier"
  task: "beratung"
  slots: {uhrzeit: "16:15"}
- before:
    - "Ich möchte eine Farbberatung vereinbaren"
    - edit: {tag: "2027-03-17"}
  text: "Dreiviertel zehn wäre mir recht."
  task: "beratung"
  slots: {uhrzeit: "09:45"}
- before:
    - "Ich möchte eine Farbberatung vereinbaren"
    - edit: {tag: "2027-03-17"}
    - edit: {uhrzeit: "14:00"}
  text: "zwei"
  task: "beratung"
  slots: {raeume: 2}
- before:
    - "Ich möchte eine Farbberatung vereinbaren"
    - edit: {tag: "2027-03-17"}
    - edit: {uhrzeit: "14:00"}
    - edit: {raeume: 3}
  text: "Wir wohnen in der Friedrich-Ebert-Str. 112a, 34119 Kassel"
  task: "beratung"
  slots: {adresse: "Friedrich-Ebert-Str. 112a, 34119 Kassel"}
- before:
    - "Ich möchte eine Farbberatung vereinbaren"
    - edit: {tag: "2027-03-17"}
    - edit: {uhrzeit: "14:00"}
    - edit: {raeume: 3}
    - edit: {adresse: "Lindenweg 4, 34128 Kassel"}
  text: "0561 / 555 01 87"
  task: "beratung"
  slots: {telefon: "+495615550187"}
- before:
    - "Ich möchte einen Mangel melden"
  text: "Im Flur scheint die alte Farbe durch und auf dem Parkett sind Spritzer"
  task: "mangel"
  slots: {beschreibung: "Im Flur scheint die alte Farbe durch und auf dem Parkett sind Spritzer"}
- before:
    - "Ich möchte einen Mangel melden"
    - edit: {beschreibung: "Flecken an der Wand"}
  text: "Das ist mir vorgestern aufgefallen."
  task: "mangel"
  slots: {bemerkt: "2027-03-06"}
- before:
    - "Ich möchte einen Mangel melden"
    - edit: {beschreibung: "Flecken an der Wand"}
  text: "letzten freitag"
  task: "mangel"
  slots: {bemerkt: "2027-03-05"}
- before:
    - "Ich möchte einen Mangel melden"
    - edit: {beschreibung: "Flecken an der Wand"}
    - edit: {bemerkt: "2027-03-04"}
  text: "Auf Wojciech Nowak, Tel. 0152 55501923"
  task: "mangel"
  slots: {name: "Wojciech Nowak", telefon: "+4915255501923"}
- before:
    - "Ich hätte gern ein Angebot"
    - edit: {arbeit: "innen"}
    - edit: {flaeche: 80}
    - edit: {moebliert: true}
  text: "Moment, ich hab nachgemessen: es sind 95 qm, nicht 80."
  task: "angebot"
  slots: {flaeche: 95}
- before:
    - "Ich hätte gern ein Angebot"
    - edit: {arbeit: "innen"}
    - edit: {flaeche: 80}
    - edit: {moebliert: true}
    - edit: {budget: 2000}
    - edit: {name: "Sabine Meier"}
  text: "Der Name schreibt sich übrigens Sabine Mayer"
  task: "angebot"
  slots: {name: "Sabine Mayer"}
- before:
    - "Ich hätte gern ein Angebot"
    - edit: {arbeit: "innen"}
    - edit: {flaeche: 80}
    - edit: {moebliert: true}
    - edit: {budget: 2000}
    - edit: {name: "Sabine Meier"}
    - edit: {email: "s.meier@example.de"}
  text: "doch lieber tapezieren statt streichen"
  task: "angebot"
  slots: {arbeit: "tapete"}
- before:
    - "Ich möchte eine Farbberatung vereinbaren"
    - edit: {tag: "2027-03-17"}
    - edit: {uhrzeit: "14:00"}
  text: "Ginge es auch eine Stunde später?"
  task: "beratung"
  slots: {uhrzeit: "15:00"}
- before:
    - "Ich möchte eine Farbberatung vereinbaren"
    - edit: {tag: "2027-03-17"}
    - edit: {uhrzeit: "14:00"}
    - edit: {raeume: 3}
  text: "Ach Mist, am 17. kann ich gar nicht. Nehmen wir den 19."
  task: "beratung"
  slots: {tag: "2027-03-19"}
- before:
    - "Ich möchte eine Farbberatung vereinbaren"
    - edit: {tag: "2027-03-17"}
    - edit: {uhrzeit: "14:00"}
    - edit: {raeume: 3}
    - edit: {adresse: "Lindenweg 4, 34128 Kassel"}
    - edit: {telefon: "+491715550134"}
  text: "Die Adresse stimmt nicht, richtig ist Lindenweg 14, 34128 Kassel"
  task: "beratung"
  slots: {adresse: "Lindenweg 14, 34128 Kassel"}
- before:
    - "Ich möchte einen Mangel melden"
    - edit: {beschreibung: "Flecken an der Wand"}
    - edit: {bemerkt: "2027-03-04"}
    - edit: {name: "Jan Kruse"}
    - edit: {telefon: "+491715550134"}
  text: "sorry falsche nummer, 0171 5550143 ist richtig"
  task: "mangel"
  slots: {telefon: "+491715550143"}
- before:
    - "Ich hätte gern ein Angebot"
    - edit: {arbeit: "innen"}
    - edit: {flaeche: 80}
    - edit: {moebliert: true}
    - edit: {budget: 2000}
    - edit: {name: "Sabine Meier"}
    - edit: {email: "s.meier@example.de"}
  text: "Passt alles, können Sie so abschicken."
  task: "angebot"
  then: "confirmed"
- before:
    - "Ich möchte eine Farbberatung vereinbaren"
    - edit: {tag: "2027-03-17"}
    - edit: {uhrzeit: "14:00"}
    - edit: {raeume: 3}
    - edit: {adresse: "Lindenweg 4, 34128 Kassel"}
    - edit: {telefon: "+491715550134"}
  text: "jo geht klar"
  task: "beratung"
  then: "confirmed"
- before:
    - "Ich möchte einen Mangel melden"
    - edit: {beschreibung: "Flecken an der Wand"}
    - edit: {bemerkt: "2027-03-04"}
    - edit: {name: "Jan Kruse"}
    - edit: {telefon: "+491715550134"}
  text: "Ja, die Angaben sind korrekt. Besten Dank!"
  task: "mangel"
  then: "confirmed"
- before:
    - "Ich hätte gern ein Angebot"
    - edit: {arbeit: "innen"}
    - edit: {flaeche: 80}
    - edit: {moebliert: true}
    - edit: {budget: 2000}
    - edit: {name: "Sabine Meier"}
    - edit: {email: "s.meier@example.de"}
  text: "Ja, aber setzen Sie das Budget bitte auf 2.400 Euro."
  task: "angebot"
  slots: {budget: 2400}
- before:
    - "Ich hätte gern ein Angebot"
    - edit: {arbeit: "innen"}
    - edit: {flaeche: 80}
    - edit: {moebliert: true}
  text: "Wissen Sie was, das hat sich erledigt, wir machen es selbst."
  task: null
- before:
    - "Ich möchte eine Farbberatung vereinbaren"
    - edit: {tag: "2027-03-17"}
    - edit: {uhrzeit: "14:00"}
    - edit: {raeume: 3}
    - edit: {adresse: "Lindenweg 4, 34128 Kassel"}
    - edit: {telefon: "+491715550134"}
  text: "Kostet die Anfahrt eigentlich extra?"
  task: "beratung"
- before:
    - "Ich möchte eine Farbberatung vereinbaren"
    - edit: {tag: "2027-03-17"}
    - edit: {uhrzeit: "14:00"}
    - edit: {raeume: 3}
  text: "Wozu brauchen Sie die denn?"
  task: "beratung"
- before:
    - "Ich hätte gern ein Angebot"
    - edit: {arbeit: "innen"}
    - edit: {flaeche: 80}
    - edit: {moebliert: true}
    - edit: {budget: 2000}
  text: "sekunde, es klingelt grad"
  task: "angebot"
