# Model-written and model-labelled. Run with --now 2027-03-08T10:00 (a Monday).
- text: Grüß Gott, ich bräuchte jemanden zum Fensterputzen.
  task: fenster
  slots: {}
- text: 14 fenster inkl. rahmen, gerne am 19.3. um 8 uhr
  task: fenster
  slots: {anzahl: 14, rahmen: true, tag: '2027-03-19', uhrzeit: '08:00'}
- text: Bei uns kann man vor lauter Saharastaub kaum noch durch die Scheiben gucken, könnt ihr helfen?
  task: fenster
  slots: {}
- text: Hätten Sie diesen Freitag Zeit für sechs Dachfenster?
  task: fenster
  slots: {tag: '2027-03-12', anzahl: 6}
- text: Ich ziehe aus und muss die Wohnung sauber übergeben. 64qm, steht schon leer
  task: grundreinigung
  slots: {flaeche: 64, moebliert: false}
- text: Bitte um ein Angebot für eine Intensivreinigung von Küche, Bad und Balkon am 6. April
  task: grundreinigung
  slots:
    bereiche: [kueche, bad, balkon]
    tag: '2027-04-06'
- text: die handwerker sind endlich raus und überall ist baustaub, macht ihr sowas
  task: grundreinigung
  slots: {}
- text: suche putzfrau alle 14 tage fuer 3 std
  task: putzhilfe
  slots: {rhythmus: zweiwoechentlich, stunden: 3}
- text: Meine Mutter ist 84 und schafft den Haushalt nicht mehr allein. Könnte da einmal die Woche jemand kommen?
  task: putzhilfe
  slots: {rhythmus: woechentlich}
- text: Wir hätten ab 1. April gern eine feste Reinigungskraft
  task: putzhilfe
  slots: {start: '2027-04-01'}
- text: Ihre Leute waren am Freitag da und ich bin ehrlich gesagt ziemlich enttäuscht.
  task: reklamation
  slots: {tag: '2027-03-05'}
- text: wo kann ich mich beschweren
  task: reklamation
  slots: {}
- {text: Ich möchte mich als Reinigungskraft auf Minijob-Basis bewerben, task: null}
- {text: Brauche eine Kopie der Rechnung vom Januar für die Steuer, task: null}
- {text: 'reinigt ihr auch anzüge und hemden?', task: null}
- before: [Ich möchte meine Fenster putzen lassen]
  text: müssten so 12 Stück sein
  task: fenster
  slots: {anzahl: 12}
- before: [Ich möchte meine Fenster putzen lassen]
  text: acht, aber nur das Glas ohne Rahmen
  task: fenster
  slots: {anzahl: 8, rahmen: false}
- before:
  - Ich möchte meine Fenster putzen lassen
  - edit: {anzahl: 9}
  text: ja die haben es nötig
  task: fenster
  slots: {rahmen: true}
- before:
  - Ich möchte meine Fenster putzen lassen
  - edit: {anzahl: 9}
  text: Kostet das extra?
  task: fenster
- before:
  - Ich möchte meine Fenster putzen lassen
  - edit: {anzahl: 9}
  - edit: {rahmen: true}
  text: heute in zwei Wochen
  task: fenster
  slots: {tag: '2027-03-22'}
- before:
  - Ich möchte meine Fenster putzen lassen
  - edit: {anzahl: 9}
  - edit: {rahmen: true}
  text: Donnerstag früh um halb 9
  task: fenster
  slots: {tag: '2027-03-11', uhrzeit: '08:30'}
- before:
  - Ich möchte meine Fenster putzen lassen
  - edit: {anzahl: 9}
  - edit: {rahmen: true}
  - edit: {tag: '2027-03-18'}
  text: Ab 14h bin ich daheim
  task: fenster
  slots: {uhrzeit: '14:00'}
- before:
  - Ich möchte meine Fenster putzen lassen
  - edit: {anzahl: 9}
  - edit: {rahmen: true}
  - edit: {tag: '2027-03-18'}
  - edit: {uhrzeit: '10:00'}
  text: Schwabacher Str. 118, 90763 Fürth
  task: fenster
  slots: {adresse: 'Schwabacher Str. 118, 90763 Fürth'}
- before:
  - Ich möchte meine Fenster putzen lassen
  - edit: {anzahl: 9}
  - edit: {rahmen: true}
  - edit: {tag: '2027-03-18'}
  - edit: {uhrzeit: '10:00'}
  text: wir wohnen im Amselweg 7a
  task: fenster
  slots: {adresse: Amselweg 7a}
- before:
  - Ich möchte meine Fenster putzen lassen
  - edit: {anzahl: 9}
  - edit: {rahmen: true}
  - edit: {tag: '2027-03-18'}
  - edit: {uhrzeit: '10:00'}
  - edit: {adresse: 'Pirckheimerstraße 31, Nürnberg'}
  text: 0911 - 58 32 904
  task: fenster
  slots: {telefon: '+499115832904'}
- before:
  - Ich möchte meine Fenster putzen lassen
  - edit: {anzahl: 9}
  - edit: {rahmen: true}
  - edit: {tag: '2027-03-18'}
  text: hab nochmal nachgezählt, es sind 11 Fenster
  task: fenster
  slots: {anzahl: 11}
- before:
  - Ich möchte meine Fenster putzen lassen
  - edit: {anzahl: 9}
  - edit: {rahmen: true}
  - edit: {tag: '2027-03-18'}
  - edit: {uhrzeit: '10:00'}
  - edit: {adresse: 'Pirckheimerstraße 31, Nürnberg'}
  - edit: {telefon: '+499115550147'}
  text: Einverstanden, bitte so eintragen.
  task: fenster
  then: confirmed
- before:
  - Ich möchte meine Fenster putzen lassen
  - edit: {anzahl: 9}
  - edit: {rahmen: true}
  - edit: {tag: '2027-03-18'}
  - edit: {uhrzeit: '10:00'}
  - edit: {adresse: 'Pirckheimerstraße 31, Nürnberg'}
  - edit: {telefon: '+499115550147'}
  text: Am 18. kann ich doch nicht, geht der 23.?
  task: fenster
  slots: {tag: '2027-03-23'}
- before:
  - Ich möchte meine Fenster putzen lassen
  - edit: {anzahl: 9}
  - edit: {rahmen: true}
  - edit: {tag: '2027-03-18'}
  - edit: {uhrzeit: '10:00'}
  - edit: {adresse: 'Pirckheimerstraße 31, Nürnberg'}
  - edit: {telefon: '+499115550147'}
  text: Muss ich währenddessen zu Hause sein?
  task: fenster
- before: [Ich brauche eine Grundreinigung]
  text: laut Mietvertrag 73,5 m²
  task: grundreinigung
  slots: {flaeche: 73.5}
- before: [Ich brauche eine Grundreinigung]
  text: 3 Zimmer, ca. 90 quadratmeter, möbliert
  task: grundreinigung
  slots: {flaeche: 90, moebliert: true}
- before:
  - Ich brauche eine Grundreinigung
  - edit: {flaeche: 82}
  text: vor allem kueche und badezimmer, und die boeden
  task: grundreinigung
  slots:
    bereiche: [kueche, bad, boeden]
- before:
  - Ich brauche eine Grundreinigung
  - edit: {flaeche: 82}
  text: Nur den Teppichboden
  task: grundreinigung
  slots:
    bereiche: [teppich]
- before:
  - Ich brauche eine Grundreinigung
  - edit: {flaeche: 82}
  - edit:
      bereiche: [kueche, bad, keller]
  text: bis dahin ist alles ausgeräumt
  task: grundreinigung
  slots: {moebliert: false}
- before:
  - Ich brauche eine Grundreinigung
  - edit: {flaeche: 82}
  - edit:
      bereiche: [kueche, bad, keller]
  - edit: {moebliert: false}
  text: Mo, 12.04.
  task: grundreinigung
  slots: {tag: '2027-04-12'}
- before:
  - Ich brauche eine Grundreinigung
  - edit: {flaeche: 82}
  - edit:
      bereiche: [kueche, bad, keller]
  - edit: {moebliert: false}
  - edit: {tag: '2027-03-30'}
  text: Bitte an andrea.voelk@example.net, danke
  task: grundreinigung
  slots: {email: andrea.voelk@example.net}
- before:
  - Ich brauche eine Grundreinigung
  - edit: {flaeche: 82}
  - edit:
      bereiche: [kueche, bad, keller]
  - edit: {moebliert: false}
  - edit: {tag: '2027-03-30'}
  - edit: {email: s.hofmann@example.de}
  text: den Keller können Sie weglassen
  task: grundreinigung
  slots:
    bereiche: [kueche, bad]
- before:
  - Ich brauche eine Grundreinigung
  - edit: {flaeche: 82}
  - edit:
      bereiche: [kueche, bad, keller]
  - edit: {moebliert: false}
  - edit: {tag: '2027-03-30'}
  - edit: {email: s.hofmann@example.de}
  text: ok abschicken
  task: grundreinigung
  then: confirmed
- before:
  - Ich brauche eine Grundreinigung
  - edit: {flaeche: 82}
  - edit:
      bereiche: [kueche, bad, keller]
  - edit: {moebliert: false}
  text: ach wisst ihr was, ich mach das doch selber
  task: null
- before: [Ich suche eine Putzhilfe]
  text: jede zweite Woche reicht
  task: putzhilfe
  slots: {rhythmus: zweiwoechentlich}
- before: [Ich suche eine Putzhilfe]
  text: wöchentlcih 2,5 Stunden, ab nächstem Montag
  task: putzhilfe
  slots: {rhythmus: woechentlich, stunden: 2.5, start: '2027-03-15'}
- before:
  - Ich suche eine Putzhilfe
  - edit: {rhythmus: woechentlich}
  text: dreieinhalb
  task: putzhilfe
  slots: {stunden: 3.5}
- before:
  - Ich suche eine Putzhilfe
  - edit: {rhythmus: woechentlich}
  - edit: {stunden: 3}
  text: kommt dann immer die gleiche Person?
  task: putzhilfe
- before:
  - Ich suche eine Putzhilfe
  - edit: {rhythmus: woechentlich}
  - edit: {stunden: 3}
  - edit: {start: '2027-04-05'}
  text: zwei Katzen
  task: putzhilfe
  slots: {haustiere: true}
- before:
  - Ich suche eine Putzhilfe
  - edit: {rhythmus: woechentlich}
  - edit: {stunden: 3}
  - edit: {start: '2027-04-05'}
  - edit: {haustiere: false}
  text: Ich bin Thomas Dörfler, Tel. 0170 6642819
  task: putzhilfe
  slots: {name: Thomas Dörfler, telefon: '+491706642819'}
- before:
  - Ich suche eine Putzhilfe
  - edit: {rhythmus: woechentlich}
  - edit: {stunden: 3}
  - edit: {start: '2027-04-05'}
  - edit: {haustiere: false}
  - edit: {name: Karin Endres}
  - edit: {telefon: '+491725550163'}
  text: machen wir lieber 4 Stunden und dafür nur einmal im Monat
  task: putzhilfe
  slots: {stunden: 4, rhythmus: monatlich}
- before:
  - Ich suche eine Putzhilfe
  - edit: {rhythmus: woechentlich}
  - edit: {stunden: 3}
  - edit: {start: '2027-04-05'}
  - edit: {haustiere: false}
  - edit: {name: Karin Endres}
  - edit: {telefon: '+491725550163'}
  text: Nein danke, ich habe es mir anders überlegt und brauche doch niemanden.
  task: null
- before: [Ich möchte etwas reklamieren]
  text: letzte woche dienstag
  task: reklamation
  slots: {tag: '2027-03-02'}
- before:
  - Ich möchte etwas reklamieren
  - edit: {tag: '2027-03-04'}
  text: Die Dusche ist noch voller Kalk
  task: reklamation
  slots: {mangel: Die Dusche ist noch voller Kalk}
- before:
  - Ich möchte etwas reklamieren
  - edit: {tag: '2027-03-04'}
  text: ich will mit einem echten Mitarbeiter reden
  task: reklamation
  then: handoff
