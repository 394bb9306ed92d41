# Model-written and model-labelled. Run with --now 2027-03-08T10:00
- text: could I sit a free german lesson to see if I like it
  task: trial
  slots: {language: german}
- text: Not sure online tutoring is for me, is there a way to test it out before paying?
  task: trial
  slots: {}
- text: trial class tomorrow 6pm, japanese
  task: trial
  slots: {language: japanese, day: '2027-03-09', time: '18:00'}
- text: Dear Parlo, I would like to arrange an introductory French lesson for my son, Oliver Grant.
  task: trial
  slots: {language: french, student: Oliver Grant}
- text: free trail lesson on saturday?
  task: trial
  slots: {day: '2027-03-13'}
- text: hi im Priya Nair, saw your ad for the free sample class
  task: trial
  slots: {student: Priya Nair}
- text: One demo lesson on 18 March please, send the link to ben.k@example.com
  task: trial
  slots: {day: '2027-03-18', email: ben.k@example.com}
- text: I'll take 12 Spanish lessons, online
  task: package
  slots: {language: spanish, lessons: 12, format: online}
- text: I've used up all my classes and want to keep going
  task: package
  slots: {}
- text: loved the trial! how do i enrol properly for german
  task: package
  slots: {language: german}
- text: twenty 45 minute lessons please
  task: package
  slots: {lessons: 20, length: 45}
- text: want to purchse a bundle of face to face classes
  task: package
  slots: {format: in_person}
- text: Put me down for 8 sessions of Japanese with the textbook included.
  task: package
  slots: {language: japanese, lessons: 8, textbook: true}
- text: renew my lesson credits
  task: package
  slots: {}
- text: My dissertation is 14,000 words and I need it checked by 26 March
  task: proofread
  slots: {document: thesis, words: 14000, deadline: '2027-03-26'}
- text: I'm applying for a job in Madrid and I'm worried my resume is full of mistakes
  task: proofread
  slots: {document: cv}
- text: can u proofraed 800 words for me
  task: proofread
  slots: {words: 800}
- text: Need a native speaker to go through my cover letter by Thursday
  task: proofread
  slots: {document: letter, deadline: '2027-03-11'}
- text: I wrote something and would like the spelling and punctuation fixed
  task: proofread
  slots: {}
- text: essay corrections pls, send back to mia.l@example.org
  task: proofread
  slots: {document: essay, email: mia.l@example.org}
- {text: I need an interpreter for a hospital appointment, task: null}
- {text: 'Do you do piano lessons?', task: null}
- {text: 'I''m a qualified French teacher, are you hiring?', task: null}
- {text: can you get my birth certificate officially translated, task: null}
- {text: who won the football last night, task: null}
- before: [I'd like a trial lesson]
  text: French, I did a little at school
  task: trial
  slots: {language: french}
- before: [I'd like a trial lesson]
  text: japanse
  task: trial
  slots: {language: japanese}
- before: [I'd like a trial lesson]
  text: German, on Friday at 11am if there's room
  task: trial
  slots: {language: german, day: '2027-03-12', time: '11:00'}
- before:
  - I'd like a trial lesson
  - edit: {language: spanish}
  text: a week from today
  task: trial
  slots: {day: '2027-03-15'}
- before:
  - I'd like a trial lesson
  - edit: {language: spanish}
  text: Are the teachers native speakers?
  task: trial
- before:
  - I'd like a trial lesson
  - edit: {language: spanish}
  text: actually can I switch to French rather than Spanish
  task: trial
  slots: {language: french}
- before:
  - I'd like a trial lesson
  - edit: {language: spanish}
  - edit: {day: '2027-03-11'}
  text: after work, 7
  task: trial
  slots: {time: '19:00'}
- before:
  - I'd like a trial lesson
  - edit: {language: spanish}
  - edit: {day: '2027-03-11'}
  text: quarter to ten in the morning
  task: trial
  slots: {time: '09:45'}
- before:
  - I'd like a trial lesson
  - edit: {language: spanish}
  - edit: {day: '2027-03-11'}
  text: I've changed my mind, I don't want a lesson. Thanks anyway
  task: null
- before:
  - I'd like a trial lesson
  - edit: {language: spanish}
  - edit: {day: '2027-03-11'}
  - edit: {time: '16:00'}
  text: it's for me, Daniel Osei
  task: trial
  slots: {student: Daniel Osei}
- before:
  - I'd like a trial lesson
  - edit: {language: spanish}
  - edit: {day: '2027-03-11'}
  - edit: {time: '16:00'}
  text: Hannah Weiss, hweiss@example.com
  task: trial
  slots: {student: Hannah Weiss, email: hweiss@example.com}
- before:
  - I'd like a trial lesson
  - edit: {language: spanish}
  - edit: {day: '2027-03-11'}
  - edit: {time: '16:00'}
  text: I'm a bit nervous, haven't studied anything in years
  task: trial
- before:
  - I'd like a trial lesson
  - edit: {language: spanish}
  - edit: {day: '2027-03-11'}
  - edit: {time: '16:00'}
  - edit: {student: Sam Carter}
  text: carlos_m88@example.net thx
  task: trial
  slots: {email: carlos_m88@example.net}
- before:
  - I'd like a trial lesson
  - edit: {language: spanish}
  - edit: {day: '2027-03-11'}
  - edit: {time: '16:00'}
  - edit: {student: Sam Carter}
  - edit: {email: student@example.com}
  text: perfect, see you then!
  task: trial
  then: confirmed
- before:
  - I'd like a trial lesson
  - edit: {language: spanish}
  - edit: {day: '2027-03-11'}
  - edit: {time: '16:00'}
  - edit: {student: Sam Carter}
  - edit: {email: student@example.com}
  text: my surname is spelt wrong, it's Sam Karter
  task: trial
  slots: {student: Sam Karter}
- before:
  - I'd like a trial lesson
  - edit: {language: spanish}
  - edit: {day: '2027-03-11'}
  - edit: {time: '16:00'}
  - edit: {student: Sam Carter}
  - edit: {email: student@example.com}
  text: could we do Wednesday at 5pm instead
  task: trial
  slots: {day: '2027-03-10', time: '17:00'}
- before:
  - I'd like a trial lesson
  - edit: {language: spanish}
  - edit: {day: '2027-03-11'}
  - edit: {time: '16:00'}
  - edit: {student: Sam Carter}
  - edit: {email: student@example.com}
  text: do I need to install anything?
  task: trial
- before: [I want to buy a lesson package]
  text: spanish, 15 lessons
  task: package
  slots: {language: spanish, lessons: 15}
- before:
  - I want to buy a lesson package
  - edit: {language: french}
  text: lets go with a dozen
  task: package
  slots: {lessons: 12}
- before:
  - I want to buy a lesson package
  - edit: {language: french}
  text: is it cheaper if I buy more?
  task: package
- before:
  - I want to buy a lesson package
  - edit: {language: french}
  text: Could someone from the school ring me? I'd prefer to talk to a person.
  task: package
  then: handoff
- before:
  - I want to buy a lesson package
  - edit: {language: french}
  - edit: {lessons: 10}
  text: over video call is easier for me
  task: package
  slots: {format: online}
- before:
  - I want to buy a lesson package
  - edit: {language: french}
  - edit: {lessons: 10}
  text: in person, and no textbook
  task: package
  slots: {format: in_person, textbook: false}
- before:
  - I want to buy a lesson package
  - edit: {language: french}
  - edit: {lessons: 10}
  text: hmm ten is a lot, make it six
  task: package
  slots: {lessons: 6}
- before:
  - I want to buy a lesson package
  - edit: {language: french}
  - edit: {lessons: 10}
  - edit: {format: online}
  text: already own a copy
  task: package
  slots: {textbook: false}
- before:
  - I want to buy a lesson package
  - edit: {language: french}
  - edit: {lessons: 10}
  - edit: {format: online}
  text: yeah throw it in
  task: package
  slots: {textbook: true}
- before:
  - I want to buy a lesson package
  - edit: {language: french}
  - edit: {lessons: 10}
  - edit: {format: online}
  text: too expensive for me right now, I'll leave it
  task: null
- before:
  - I want to buy a lesson package
  - edit: {language: french}
  - edit: {lessons: 10}
  - edit: {format: online}
  - edit: {textbook: true}
  text: I'd like each lesson to be an hour and a half
  task: package
  slots: {length: 90}
- before:
  - I want to buy a lesson package
  - edit: {language: french}
  - edit: {lessons: 10}
  - edit: {format: online}
  - edit: {textbook: true}
  text: ok buy it
  task: package
  then: confirmed
- before:
  - I want to buy a lesson package
  - edit: {language: french}
  - edit: {lessons: 10}
  - edit: {format: online}
  - edit: {textbook: true}
  text: Don't put it through yet, I'm still thinking
  task: package
- before: [I need something proofread]
  text: my masters thesis
  task: proofread
  slots: {document: thesis}
- before: [I need something proofread]
  text: a letter to my landlord, roughly 300 words
  task: proofread
  slots: {document: letter, words: 300}
- before:
  - I need something proofread
  - edit: {document: essay}
  text: about 2.5k
  task: proofread
  slots: {words: 2500}
- before:
  - I need something proofread
  - edit: {document: essay}
  text: do footnotes count?
  task: proofread
- before:
  - I need something proofread
  - edit: {document: essay}
  - edit: {words: 1200}
  text: by the end of the month
  task: proofread
  slots: {deadline: '2027-03-31'}
- before:
  - I need something proofread
  - edit: {document: essay}
  - edit: {words: 1200}
  text: Forget the proofreading, I'd rather book a trial lesson
  task: trial
- before:
  - I need something proofread
  - edit: {document: essay}
  - edit: {words: 1200}
  - edit: {deadline: '2027-03-19'}
  text: human please
  task: proofread
  then: handoff
- before:
  - I need something proofread
  - edit: {document: essay}
  - edit: {words: 1200}
  - edit: {deadline: '2027-03-19'}
  text: miscounted, it's 1800 words
  task: proofread
  slots: {words: 1800}
- before:
  - I need something proofread
  - edit: {document: essay}
  - edit: {words: 1200}
  - edit: {deadline: '2027-03-19'}
  - edit: {email: student@example.com}
  text: wrong email, use r.ito@example.org
  task: proofread
  slots: {email: r.ito@example.org}
- before:
  - I need something proofread
  - edit: {document: essay}
  - edit: {words: 1200}
  - edit: {deadline: '2027-03-19'}
  - edit: {email: student@example.com}
  text: All fine, thank you. Please proceed.
  task: proofread
  then: confirmed
