# Model-written and model-labelled.
# Run with --now 2027-03-08T10:00 (a Monday).

# Openings
- text: "Guten Tag, wir ziehen am 24.04. um, die Wohnung hat 85 qm. Könnten Sie das übernehmen?"
  task: umzug
  slots: {umzugstag: "2027-04-24", flaeche: 85}
- text: "moin brauch ne umzugsfirma"
  task: umzug
  slots: {}
- text: "Sehr geehrte Damen und Herren, aus beruflichen Gründen steht bei mir zum 1. Juli ein Umzug an. Ich bitte um ein unverbindliches Angebot."
  task: umzug
  slots: {umzugstag: "2027-07-01"}
- text: "Umzug in die Podbielskistraße 112, kein Aufzug, ca. 40 Kartons"
  task: umzug
  slots: {zieladresse: "Podbielskistraße 112", aufzug: false, kartons: 40}
- text: "Hallo, ich heiße Mehmet Aydın und möchte Ende April umziehen, genauer gesagt am 29."
  task: umzug
  slots: {name: "Mehmet Aydın", umzugstag: "2027-04-29"}
- text: "Könnt ihr übermorgen um halb neun unseren Dachboden entrümpeln?"
  task: entruempelung
  slots: {tag: "2027-03-10", uhrzeit: "08:30", bereich: "dachboden"}
- text: "garage muss leergeraeumt werden, max 350 euro"
  task: entruempelung
  slots: {bereich: "garage", budget: 350}
- text: "Ich würde gern mal gründlich entrümpeln lassen, macht ihr sowas?"
  task: entruempelung
  slots: {}
- text: "Sperrmüll abholen am Donnerstag, Am Lindener Berge 7"
  task: entruempelung
  slots: {tag: "2027-03-11", adresse: "Am Lindener Berge 7"}
- text: "Ich bräuchte vom 15.3. bis zum 15.9. eine große Lagerbox."
  task: lagerbox
  slots: {groesse: "l", beginn: "2027-03-15", ende: "2027-09-15"}
- text: "will ab morgen paar sachen einlagern"
  task: lagerbox
  slots: {beginn: "2027-03-09"}
- text: "Hi, ist bei euch noch ein Lagerabteil frei?"
  task: lagerbox
  slots: {}
- text: "Kann ich bei Ihnen eine Ausbildung machen?"
  task: null
- text: "wie hat 96 gestern gespielt"
  task: null
- text: "Mein Wasserhahn tropft, schicken Sie bitte einen Klempner."
  task: null

# Answers
- before:
    - "Ich möchte einen Umzug anfragen"
  text: "am 3. Mai"
  task: umzug
  slots: {umzugstag: "2027-05-03"}
- before:
    - "Ich möchte einen Umzug anfragen"
  text: "Am liebsten Sonnabend, es sind übrigens 54 Quadratmeter"
  task: umzug
  slots: {umzugstag: "2027-03-13", flaeche: 54}
- before:
    - "Ich möchte einen Umzug anfragen"
    - edit: {umzugstag: "2027-04-16"}
  text: "Laut Mietvertrag 67,5 m²"
  task: umzug
  slots: {flaeche: 67.5}
- before:
    - "Ich möchte einen Umzug anfragen"
    - edit: {umzugstag: "2027-04-16"}
  text: "so um die neunzig"
  task: umzug
  slots: {flaeche: 90}
- before:
    - "Ich möchte einen Umzug anfragen"
    - edit: {umzugstag: "2027-04-16"}
    - edit: {flaeche: 70}
  text: "Wir ziehen in die Hildesheimer Str. 48a, 30169 Hannover."
  task: umzug
  slots: {zieladresse: "Hildesheimer Str. 48a, 30169 Hannover"}
- before:
    - "Ich möchte einen Umzug anfragen"
    - edit: {umzugstag: "2027-04-16"}
    - edit: {flaeche: 70}
    - edit: {zieladresse: "Goethestraße 5"}
  text: "nee leider nur treppe"
  task: umzug
  slots: {aufzug: false}
- before:
    - "Ich möchte einen Umzug anfragen"
    - edit: {umzugstag: "2027-04-16"}
    - edit: {flaeche: 70}
    - edit: {zieladresse: "Goethestraße 5"}
  text: "Ja, gibt es. Und wir bräuchten 45 Kartons."
  task: umzug
  slots: {aufzug: true, kartons: 45}
- before:
    - "Ich möchte einen Umzug anfragen"
    - edit: {umzugstag: "2027-04-16"}
    - edit: {flaeche: 70}
    - edit: {zieladresse: "Goethestraße 5"}
    - edit: {aufzug: true}
  text: "Fünfundzwanzig müssten reichen"
  task: umzug
  slots: {kartons: 25}
- before:
    - "Ich möchte einen Umzug anfragen"
    - edit: {umzugstag: "2027-04-16"}
    - edit: {flaeche: 70}
    - edit: {zieladresse: "Goethestraße 5"}
    - edit: {aufzug: true}
    - edit: {kartons: 30}
  text: "Ich bin die Katrin von Bülow"
  task: umzug
  slots: {name: "Katrin von Bülow"}
- before:
    - "Ich möchte einen Umzug anfragen"
    - edit: {umzugstag: "2027-04-16"}
    - edit: {flaeche: 70}
    - edit: {zieladresse: "Goethestraße 5"}
    - edit: {aufzug: true}
    - edit: {kartons: 30}
    - edit: {name: "Anna Meier"}
  text: "Tagsüber unter 0511 / 47 38 291"
  task: umzug
  slots: {telefon: "+495114738291"}
- before:
    - "Ich brauche eine Entrümpelung"
  text: "oben aufm speicher"
  task: entruempelung
  slots: {bereich: "dachboden"}
- before:
    - "Ich brauche eine Entrümpelung"
    - edit: {bereich: "keller"}
  text: "Eine kaputte Waschmaschine, drei Matratzen und Autoreifen"
  task: entruempelung
  slots: {gegenstaende: "Eine kaputte Waschmaschine, drei Matratzen und Autoreifen"}
- before:
    - "Ich brauche eine Entrümpelung"
    - edit: {bereich: "keller"}
    - edit: {gegenstaende: "alte Regale"}
  text: "fössestr 21"
  task: entruempelung
  slots: {adresse: "fössestr 21"}
- before:
    - "Ich brauche eine Entrümpelung"
    - edit: {bereich: "keller"}
    - edit: {gegenstaende: "alte Regale"}
    - edit: {adresse: "Ringstraße 3"}
  text: "Nächste Woche Mittwoch gegen 14 Uhr"
  task: entruempelung
  slots: {tag: "2027-03-17", uhrzeit: "14:00"}
- before:
    - "Ich brauche eine Entrümpelung"
    - edit: {bereich: "keller"}
    - edit: {gegenstaende: "alte Regale"}
    - edit: {adresse: "Ringstraße 3"}
    - edit: {tag: "2027-03-18"}
  text: "Viertel vor elf wäre prima"
  task: entruempelung
  slots: {uhrzeit: "10:45"}
- before:
    - "Ich brauche eine Entrümpelung"
    - edit: {bereich: "keller"}
    - edit: {gegenstaende: "alte Regale"}
    - edit: {adresse: "Ringstraße 3"}
    - edit: {tag: "2027-03-18"}
    - edit: {uhrzeit: "10:00"}
  text: "Mehr als 1.200 € sollten es nicht werden"
  task: entruempelung
  slots: {budget: 1200}
- before:
    - "Ich möchte eine Lagerbox mieten"
  text: "Ich nehm die mittlere"
  task: lagerbox
  slots: {groesse: "m"}
- before:
    - "Ich möchte eine Lagerbox mieten"
    - edit: {groesse: "s"}
    - edit: {beginn: "2027-04-01"}
  text: "bis Ende Oktober"
  task: lagerbox
  slots: {ende: "2027-10-31"}
- before:
    - "Ich möchte eine Lagerbox mieten"
    - edit: {groesse: "s"}
    - edit: {beginn: "2027-04-01"}
    - edit: {ende: "2027-06-30"}
  text: "Brauch ich nicht, danke"
  task: lagerbox
  slots: {versicherung: false}
- before:
    - "Ich möchte eine Lagerbox mieten"
    - edit: {groesse: "s"}
    - edit: {beginn: "2027-04-01"}
    - edit: {ende: "2027-06-30"}
    - edit: {versicherung: true}
  text: "schickts an t.wiechmann84@example.de"
  task: lagerbox
  slots: {email: "t.wiechmann84@example.de"}

# Corrections
- before:
    - "Ich möchte einen Umzug anfragen"
    - edit: {umzugstag: "2027-04-16"}
    - edit: {flaeche: 70}
  text: "Moment, es sind nicht 70, sondern 78 qm"
  task: umzug
  slots: {flaeche: 78}
- before:
    - "Ich möchte einen Umzug anfragen"
    - edit: {umzugstag: "2027-04-16"}
    - edit: {flaeche: 70}
    - edit: {zieladresse: "Goethestraße 5"}
    - edit: {aufzug: true}
  text: "Ach nein, das Haus hat doch keinen Fahrstuhl"
  task: umzug
  slots: {aufzug: false}
- before:
    - "Ich möchte einen Umzug anfragen"
    - edit: {umzugstag: "2027-04-16"}
    - edit: {flaeche: 70}
    - edit: {zieladresse: "Goethestraße 5"}
    - edit: {aufzug: true}
    - edit: {kartons: 30}
    - edit: {name: "Anna Meier"}
  text: "Sorry, vertippt, ich heiße Anna Maier"
  task: umzug
  slots: {name: "Anna Maier"}
- before:
    - "Ich brauche eine Entrümpelung"
    - edit: {bereich: "keller"}
    - edit: {gegenstaende: "alte Regale"}
    - edit: {adresse: "Ringstraße 3"}
    - edit: {tag: "2027-03-18"}
    - edit: {uhrzeit: "10:00"}
  text: "gehts auch ne stunde spaeter"
  task: entruempelung
  slots: {uhrzeit: "11:00"}
- before:
    - "Ich brauche eine Entrümpelung"
    - edit: {bereich: "keller"}
    - edit: {gegenstaende: "alte Regale"}
    - edit: {adresse: "Ringstraße 3"}
    - edit: {tag: "2027-03-18"}
    - edit: {uhrzeit: "10:00"}
    - edit: {budget: 400}
  text: "Bitte statt Donnerstag lieber am 19. März"
  task: entruempelung
  slots: {tag: "2027-03-19"}
- before:
    - "Ich brauche eine Entrümpelung"
    - edit: {bereich: "keller"}
    - edit: {gegenstaende: "alte Regale"}
    - edit: {adresse: "Ringstraße 3"}
    - edit: {tag: "2027-03-18"}
    - edit: {uhrzeit: "10:00"}
    - edit: {budget: 400}
  text: "Die Adresse stimmt nicht, richtig ist Ringstraße 13"
  task: entruempelung
  slots: {adresse: "Ringstraße 13"}
- before:
    - "Ich möchte eine Lagerbox mieten"
    - edit: {groesse: "s"}
    - edit: {beginn: "2027-04-01"}
    - edit: {ende: "2027-06-30"}
    - edit: {versicherung: true}
  text: "doch lieber die grosse box"
  task: lagerbox
  slots: {groesse: "l"}

# At the card, and others
- before:
    - "Ich möchte einen Umzug anfragen"
    - edit: {umzugstag: "2027-04-16"}
    - edit: {flaeche: 70}
    - edit: {zieladresse: "Goethestraße 5"}
    - edit: {aufzug: true}
    - edit: {kartons: 30}
    - edit: {name: "Anna Meier"}
    - edit: {telefon: "+491715550123"}
  text: "Jo, passt alles so!"
  task: umzug
  then: confirmed
- before:
    - "Ich brauche eine Entrümpelung"
    - edit: {bereich: "keller"}
    - edit: {gegenstaende: "alte Regale"}
    - edit: {adresse: "Ringstraße 3"}
    - edit: {tag: "2027-03-18"}
    - edit: {uhrzeit: "10:00"}
    - edit: {budget: 400}
  text: "Einverstanden, bitte so beauftragen."
  task: entruempelung
  then: confirmed
- before:
    - "Ich möchte eine Lagerbox mieten"
    - edit: {groesse: "s"}
    - edit: {beginn: "2027-04-01"}
    - edit: {ende: "2027-06-30"}
    - edit: {versicherung: true}
    - edit: {email: "anna@example.de"}
  text: "jap machen wir so"
  task: lagerbox
  then: confirmed
- before:
    - "Ich möchte einen Umzug anfragen"
    - edit: {umzugstag: "2027-04-16"}
    - edit: {flaeche: 70}
    - edit: {zieladresse: "Goethestraße 5"}
    - edit: {aufzug: true}
    - edit: {kartons: 30}
    - edit: {name: "Anna Meier"}
    - edit: {telefon: "+491715550123"}
  text: "Ja, aber bitte 50 Kartons"
  task: umzug
  slots: {kartons: 50}
- before:
    - "Ich brauche eine Entrümpelung"
    - edit: {bereich: "keller"}
    - edit: {gegenstaende: "alte Regale"}
    - edit: {adresse: "Ringstraße 3"}
  text: "Hat sich erledigt, mein Schwager macht das jetzt."
  task: null
- before:
    - "Ich möchte eine Lagerbox mieten"
    - edit: {groesse: "s"}
    - edit: {beginn: "2027-04-01"}
    - edit: {ende: "2027-06-30"}
    - edit: {versicherung: true}
    - edit: {email: "anna@example.de"}
  text: "Kann ich das auch per Lastschrift bezahlen?"
  task: lagerbox
- before:
    - "Ich möchte einen Umzug anfragen"
    - edit: {umzugstag: "2027-04-16"}
    - edit: {flaeche: 70}
    - edit: {zieladresse: "Goethestraße 5"}
    - edit: {aufzug: true}
    - edit: {kartons: 30}
  text: "sekunde, es klingelt grad an der tür"
  task: umzug
- before:
    - "Ich brauche eine Entrümpelung"
    - edit: {bereich: "keller"}
    - edit: {gegenstaende: "alte Regale"}
    - edit: {adresse: "Ringstraße 3"}
    - edit: {tag: "2027-03-18"}
    - edit: {uhrzeit: "10:00"}
    - edit: {budget: 400}
  text: "Muss ich dabei eigentlich zu Hause sein?"
  task: entruempelung
