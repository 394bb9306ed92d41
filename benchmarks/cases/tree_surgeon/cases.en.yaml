# Run with --now 2027-03-08T10:00 (Monday, UTC)
- text: what would you charge to take down 3 conifers
  task: quote
  slots:
    work: fell
    trees: 3
- text: Got a sycamore blocking all the light, needs cutting back
  task: quote
  slots:
    work: prune
    trees: 1
- text: after an estimate please
  task: quote
- text: Two old stumps to grind out, can you price that
  task: quote
  slots:
    work: stump
    trees: 2
- text: neighbour keeps moaning about our trees, what would it cost to get them sorted
  task: quote
- text: One birch, about 12m tall, wants pruning. Quote please
  task: quote
  slots:
    work: prune
    trees: 1
    height: 12
- text: My mortgage lender wants an arborist's report
  task: inspect
- text: can you inspect our beech on Wednesday at 9am
  task: inspect
  slots:
    day: '2027-03-10'
    time: 09:00
- text: Would somebody be able to give my apple tree a health check?
  task: inspect
- text: 300kg softwood for saturday please
  task: logs
  slots:
    wood: softwood
    weight: 300
    day: '2027-03-13'
- text: woodburner's nearly out of fuel, can you help
  task: logs
- text: u got any firewood
  task: logs
- text: I'd like some mixed logs delivered to 9 Fern Hill
  task: logs
  slots:
    wood: mixed
    address: 9 Fern Hill
- text: do you mow lawns
  task: null
- text: I'm after a quote for a new patio
  task: null
- text: Do you sell chainsaws?
  task: null
- text: my son is looking for an apprenticeship
  task: null
- text: can you help me trace my family tree
  task: null
- text: put me through to somebody please
  task: null
  then: handoff
- before:
  - I'd like a quote for some tree work
  text: I want it gone completely
  task: quote
  slots:
    work: fell
- before:
  - I'd like a quote for some tree work
  text: only a trim
  task: quote
  slots:
    work: prune
- before:
  - I'd like a quote for some tree work
  text: felling, four of them
  task: quote
  slots:
    work: fell
    trees: 4
- before:
  - I'd like a quote for some tree work
  text: do I need council permission to cut one down?
  task: quote
- before:
  - I'd like a quote for some tree work
  - edit:
      work: prune
  text: just the one
  task: quote
  slots:
    trees: 1
- before:
  - I'd like a quote for some tree work
  - edit:
      work: prune
  text: There are five along the back fence
  task: quote
  slots:
    trees: 5
- before:
  - I'd like a quote for some tree work
  - edit:
      work: prune
  text: 3, biggest is maybe 10 metres
  task: quote
  slots:
    trees: 3
    height: 10
- before:
  - I'd like a quote for some tree work
  - edit:
      work: prune
  - edit:
      trees: 2
  text: '15'
  task: quote
  slots:
    height: 15
- before:
  - I'd like a quote for some tree work
  - edit:
      work: prune
  - edit:
      trees: 2
  text: I'd guess 25 feet
  task: quote
  slots:
    height: 7.62
- before:
  - I'd like a quote for some tree work
  - edit:
      work: prune
  - edit:
      trees: 2
  text: haven't a clue
  task: quote
- before:
  - I'd like a quote for some tree work
  - edit:
      work: prune
  - edit:
      trees: 2
  text: sorry its three trees not two
  task: quote
  slots:
    trees: 3
- before:
  - I'd like a quote for some tree work
  - edit:
      work: prune
  - edit:
      trees: 2
  - edit:
      height: 8
  text: no nothing like that
  task: quote
  slots:
    power_lines: false
- before:
  - I'd like a quote for some tree work
  - edit:
      work: prune
  - edit:
      trees: 2
  - edit:
      height: 8
  text: one runs right through the branches
  task: quote
  slots:
    power_lines: true
- before:
  - I'd like a quote for some tree work
  - edit:
      work: prune
  - edit:
      trees: 2
  - edit:
      height: 8
  text: hold on I'll go and look
  task: quote
- before:
  - I'd like a quote for some tree work
  - edit:
      work: prune
  - edit:
      trees: 2
  - edit:
      height: 8
  - edit:
      power_lines: false
  text: Geoff Whitlock
  task: quote
  slots:
    name: Geoff Whitlock
- before:
  - I'd like a quote for some tree work
  - edit:
      work: prune
  - edit:
      trees: 2
  - edit:
      height: 8
  - edit:
      power_lines: false
  text: im Aisha Khan, aisha.k@example.com
  task: quote
  slots:
    name: Aisha Khan
    email: aisha.k@example.com
- before:
  - I'd like a quote for some tree work
  - edit:
      work: prune
  - edit:
      trees: 2
  - edit:
      height: 8
  - edit:
      power_lines: false
  text: are you fully insured
  task: quote
- before:
  - I'd like a quote for some tree work
  - edit:
      work: prune
  - edit:
      trees: 2
  - edit:
      height: 8
  - edit:
      power_lines: false
  - edit:
      name: Ann Cole
  text: geoffw at example dot com
  task: quote
  slots:
    email: geoffw@example.com
- before:
  - I'd like a quote for some tree work
  - edit:
      work: prune
  - edit:
      trees: 2
  - edit:
      height: 8
  - edit:
      power_lines: false
  - edit:
      name: Ann Cole
  text: too many questions, I'll go elsewhere
  task: null
- before:
  - I'd like a quote for some tree work
  - edit:
      work: prune
  - edit:
      trees: 2
  - edit:
      height: 8
  - edit:
      power_lines: false
  - edit:
      name: Ann Cole
  - edit:
      email: ann@example.com
  text: That's the lot, send it over
  task: quote
  then: confirmed
- before:
  - I'd like a quote for some tree work
  - edit:
      work: prune
  - edit:
      trees: 2
  - edit:
      height: 8
  - edit:
      power_lines: false
  - edit:
      name: Ann Cole
  - edit:
      email: ann@example.com
  text: height is nearer 11m actually
  task: quote
  slots:
    height: 11
- before:
  - I'd like a quote for some tree work
  - edit:
      work: prune
  - edit:
      trees: 2
  - edit:
      height: 8
  - edit:
      power_lines: false
  - edit:
      name: Ann Cole
  - edit:
      email: ann@example.com
  text: do you take the branches away after?
  task: quote
- before:
  - I'd like to book a tree inspection
  text: big crack down the trunk and it's leaning
  task: inspect
  slots:
    concern: big crack down the trunk and it's leaning
- before:
  - I'd like to book a tree inspection
  text: Mushrooms growing round the base
  task: inspect
  slots:
    concern: Mushrooms growing round the base
- before:
  - I'd like to book a tree inspection
  text: It's hard to explain, could I speak to one of the team
  task: inspect
  then: handoff
- before:
  - I'd like to book a tree inspection
  - edit:
      concern: the leaves are brown
  text: day after tomorrow
  task: inspect
  slots:
    day: '2027-03-10'
- before:
  - I'd like to book a tree inspection
  - edit:
      concern: the leaves are brown
  text: Friday 2pm any good?
  task: inspect
  slots:
    day: '2027-03-12'
    time: '14:00'
- before:
  - I'd like to book a tree inspection
  - edit:
      concern: the leaves are brown
  text: My late husband planted it, you see
  task: inspect
- before:
  - I'd like to book a tree inspection
  - edit:
      concern: the leaves are brown
  - edit:
      day: '2027-03-11'
  text: half eight
  task: inspect
  slots:
    time: 08:30
- before:
  - I'd like to book a tree inspection
  - edit:
      concern: the leaves are brown
  - edit:
      day: '2027-03-11'
  text: I'm back from the school run by then so lets say 4
  task: inspect
  slots:
    time: '16:00'
- before:
  - I'd like to book a tree inspection
  - edit:
      concern: the leaves are brown
  - edit:
      day: '2027-03-11'
  text: do I have to be in
  task: inspect
- before:
  - I'd like to book a tree inspection
  - edit:
      concern: the leaves are brown
  - edit:
      day: '2027-03-11'
  - edit:
      time: '10:00'
  text: ring 07700 900782
  task: inspect
  slots:
    phone: '+447700900782'
- before:
  - I'd like to book a tree inspection
  - edit:
      concern: the leaves are brown
  - edit:
      day: '2027-03-11'
  - edit:
      time: '10:00'
  - edit:
      phone: '+447700900333'
  text: perfect see you then
  task: inspect
  then: confirmed
- before:
  - I'd like to book a tree inspection
  - edit:
      concern: the leaves are brown
  - edit:
      day: '2027-03-11'
  - edit:
      time: '10:00'
  - edit:
      phone: '+447700900333'
  text: Could we do the 18th instead, same time
  task: inspect
  slots:
    day: '2027-03-18'
- before:
  - I'd like to order firewood
  text: bit of both
  task: logs
  slots:
    wood: mixed
- before:
  - I'd like to order firewood
  text: which burns longer?
  task: logs
- before:
  - I'd like to order firewood
  text: oak, 150 kilos
  task: logs
  slots:
    wood: hardwood
    weight: 150
- before:
  - I'd like to order firewood
  - edit:
      wood: hardwood
  text: half a tonne
  task: logs
  slots:
    weight: 500
- before:
  - I'd like to order firewood
  - edit:
      wood: hardwood
  text: 250 should see us through
  task: logs
  slots:
    weight: 250
- before:
  - I'd like to order firewood
  - edit:
      wood: hardwood
  - edit:
      weight: 200
  text: next monday pls
  task: logs
  slots:
    day: '2027-03-15'
- before:
  - I'd like to order firewood
  - edit:
      wood: hardwood
  - edit:
      weight: 200
  text: need to ask the wife, bear with
  task: logs
- before:
  - I'd like to order firewood
  - edit:
      wood: hardwood
  - edit:
      weight: 200
  - edit:
      day: '2027-03-12'
  text: Rose Cottage, Back Lane, Tetbury
  task: logs
  slots:
    address: Rose Cottage, Back Lane, Tetbury
- before:
  - I'd like to order firewood
  - edit:
      wood: hardwood
  - edit:
      weight: 200
  - edit:
      day: '2027-03-12'
  text: bring it to 14 Station Road thanks
  task: logs
  slots:
    address: 14 Station Road
- before:
  - I'd like to order firewood
  - edit:
      wood: hardwood
  - edit:
      weight: 200
  - edit:
      day: '2027-03-12'
  - edit:
      address: 3 Church Road
  text: aye that'll do
  task: logs
  then: confirmed
- before:
  - I'd like to order firewood
  - edit:
      wood: hardwood
  - edit:
      weight: 200
  - edit:
      day: '2027-03-12'
  - edit:
      address: 3 Church Road
  text: swap it to softwood
  task: logs
  slots:
    wood: softwood
- before:
  - I'd like to order firewood
  - edit:
      wood: hardwood
  - edit:
      weight: 200
  - edit:
      day: '2027-03-12'
  - edit:
      address: 3 Church Road
  text: nah scrap the order
  task: null
