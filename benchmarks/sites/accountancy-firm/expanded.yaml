# Written by `towpath expand`. Change or delete any line of `texts` that is wrong.
# An entry is written anew when what it was made from, which `source` stands for, has changed.
sections:
  becoming-a-client.md#Getting started:
    source: 8d701ee2eeee
    texts:
      - How do I sign up with you?
      - Does the first meeting cost anything?
      - How soon will I get a quote?
      - What ID do you need from me, and why?
      - How long until you can talk to HMRC for me?
      - Will I always deal with the same person?
  becoming-a-client.md#Moving from another firm:
    source: 25b74e8e2e4e
    texts:
      - How do I switch accountants?
      - Must I wait until year end to change accountant?
      - Do I have to tell my old accountant I'm leaving?
      - Is there a fee for switching to you?
      - Who gets my files from my current accountant?
      - Can you take over my books mid-year?
  client-faq.md#How do I send you documents?:
    source: 87e278b41e07
    texts:
      - How do I get my paperwork to you?
      - Can I just snap a picture of my receipts?
      - Can I drop my papers off in person?
      - Is there a safe way to share files online?
      - Do I need a scanner for my statements?
      - Where do I submit my tax documents?
  client-faq.md#I am locked out of the portal:
    source: f657a9bf3df2
    texts:
      - I forgot my password, what do I do?
      - Why can't I log in, and how do I fix it?
      - How do I get back into my online account?
      - Where do I reset my login?
      - How will I receive my account recovery code?
      - Do I need my phone to unlock my account?
  client-faq.md#Can you confirm my income to a lender?:
    source: 7ccc54c288fa
    texts:
      - Can you give me proof of earnings for a mortgage?
      - How much is a letter confirming what I earn?
      - How quickly can I get an income reference?
      - Will you vouch for my income to a letting agent?
      - My bank wants an accountant's letter, can you help?
      - I'm self-employed and renting a flat, can you write a reference?
  client-faq.md#How long should I keep my records?:
    source: c01744827f02
    texts:
      - When can I throw away old receipts?
      - How many years of paperwork should I hold on to?
      - Is it safe to shred old tax papers?
      - How far back should my files go?
      - Do I still need last year's invoices?
      - How long must I save bank statements for tax?
  client-faq.md#Will my originals be returned?:
    source: 41377fefa2d4
    texts:
      - Do I get my paperwork back?
      - When will you send my documents back?
      - Do you use signed-for post to return papers?
      - Do I have to come and pick up my receipts afterwards?
      - What happens to my papers once you've finished?
      - Do you keep the original documents I hand in?
  client-faq.md#Do you outsource?:
    source: 146a732cf246
    texts:
      - Do you send work abroad?
      - Who actually does my accounts?
      - Is my personal information safe with you?
      - Which country is my data stored in?
      - Do you use subcontractors?
      - Is everything done in-house?
  hmrc-enquiries.md:
    source: 759353a20330
    texts:
      - I've had a letter from the taxman, what should I do?
      - Will someone come with me to see the tax inspector?
      - What do you charge for handling a tax investigation?
      - How much is insurance against being investigated?
      - Does fee protection cover an investigation that's already started?
      - Is this text about a tax refund genuine?
  key-dates.md:
    source: ab72610ee1a7
    texts:
      - When is my tax return due?
      - What's the fine for filing late?
      - By when must I tell HMRC I work for myself?
      - What are the accounts and tax deadlines for a company?
      - Will you remind me when things are due?
      - What are the key dates in the tax year?
  limited-companies.md:
    source: 4e582e64bbca
    texts:
      - How much do you charge a ltd company?
      - What do I get in the monthly company plan?
      - Is the director's own tax return included?
      - Do you handle Companies House filings?
      - Can you do my corporation tax?
      - Will you advise on how to pay myself from my company?
  limited-companies.md#Starting out:
    source: f8aea2754984
    texts:
      - How much is it to set up a ltd company?
      - How fast can you form a company?
      - Should I go limited or stay self-employed?
      - Can I use your address for my business?
      - What does a registered office service cost?
      - Can you register a new company for me?
  limited-companies.md#Contractors:
    source: 789600e99c08
    texts:
      - Can you check if I'm inside IR35?
      - How much is an IR35 check?
      - Do you help with off-payroll working rules?
      - Will you look over my freelance contract for tax status?
      - What do you offer contractors?
      - Is IR35 advice priced per contract?
  limited-companies.md#Closing down:
    source: 3dab4d8be8b8
    texts:
      - Can you shut my company for me?
      - How much does it cost to dissolve a company?
      - What if my business can't pay what it owes?
      - Do you handle insolvent liquidations?
      - I've stopped trading, how do I get my company off the register?
      - Who can help if my company is going bust?
  offices.md#Marlbridge:
    source: 2a070d684bd6
    texts:
      - What's the address of your Marlbridge office?
      - What hours is the Marlbridge office open?
      - Is there anywhere to park?
      - Can I get in with a wheelchair?
      - Do I have to pay to leave my car when I visit?
      - Which office is open every weekday?
  offices.md#Eastwold:
    source: 8a78f403b384
    texts:
      - Where is your Eastwold branch?
      - Which days are you in Eastwold?
      - Can I drop in at Eastwold without booking?
      - Can I get to you by train?
      - What time does the Eastwold office shut?
      - What's the postcode for Eastwold?
  offices.md#Getting hold of us:
    source: f8b48edc9891
    texts:
      - What's your phone number?
      - What's your email address?
      - How quickly do you reply?
      - Can I see someone after work?
      - Are you open on Saturdays?
      - How do I contact you?
  our-fees.md:
    source: e8d81991db30
    texts:
      - How much is a tax return?
      - What do you charge landlords with several properties?
      - What do accounts cost for a sole trader or partnership?
      - Are your prices set up front, and is VAT on top?
      - What are your rates for bookkeeping and VAT returns?
      - How much for accounts if my company isn't trading?
  payroll.html:
    source: 83d85a16f2b9
    texts:
      - How much does payroll cost?
      - Can you do wages for staff paid every week?
      - How many employees can you handle?
      - Is there a minimum payroll charge?
      - What would payroll cost for just one employee?
      - Can you run my payroll for me?
  payroll.html#Included:
    source: 17b7fb258c6f
    texts:
      - What does your payroll service cover?
      - How do my staff get their payslips?
      - Do you work out sick pay and maternity pay?
      - Can you sort out staff pensions?
      - When do you need the timesheets by?
      - Do you pay my employees for me?
  payroll.html#Construction:
    source: a11010f59bae
    texts:
      - Do you do CIS?
      - How much is a CIS return?
      - Can you verify my subbies with HMRC?
      - I'm a builder paying subcontractors, can you do the monthly filing?
      - Does checking subcontractors cost extra?
      - Do you help with the Construction Industry Scheme?
  property-and-estates.md#Landlords:
    source: 587e0736f1ae
    texts:
      - Do you do accounts for landlords?
      - Can you help with tax on my Airbnb?
      - I live abroad and rent out a UK house, can you help?
      - Can I claim my mortgage interest against rent?
      - What tax relief do I get on a buy-to-let loan?
      - Can you work out the profit on a flat I rent out?
  property-and-estates.md#Selling up:
    source: 6cd7385d5c2e
    texts:
      - How soon must I pay tax after selling a house?
      - What do you charge for a capital gains report?
      - Can you work out the tax on my property sale?
      - I've sold my rental flat, do I need to tell HMRC?
      - What's the CGT deadline?
      - Will you file the paperwork when I sell my second home?
  property-and-estates.md#Inheritance tax:
    source: efa12129427c
    texts:
      - How can I cut the tax on what I leave my children?
      - Who do I speak to about estate planning?
      - Can you write my will?
      - My dad has died, can you sort out his tax?
      - Do you advise on trusts and giving money away?
      - Will you work with my lawyer on my estate?
  self-assessment.md:
    source: f3de70803106
    texts:
      - What do you need from me to do my tax return?
      - How long does a tax return take?
      - Do I get to see my return before it's sent?
      - Will you make sure I claim everything I can?
      - Do you submit the return to HMRC for me?
      - Do you need to know about my savings, pension and donations?
  self-assessment.md#Timing:
    source: bad4139628f7
    texts:
      - When do you need my tax paperwork by?
      - Is there an extra charge for last-minute returns?
      - What if I only send my papers in January?
      - How much is the rush fee?
      - What's the cut-off to avoid paying a surcharge?
      - How early should I hand in my self assessment records?
  self-assessment.md#Behind with your returns?:
    source: 0241b1917695
    texts:
      - I haven't filed for years, can you help?
      - Can you get my late filing fines cancelled?
      - What if I can't pay my tax bill?
      - Can you arrange instalments with HMRC?
      - How does a tax rebate get paid to me?
      - Do you take a cut of my refund?
  terms.txt:
    source: 2c5d88f5da1a
    texts:
      - How and when do I pay your bill?
      - Can I spread your fee over the year?
      - What happens if I fall behind on paying you?
      - Am I tied into a contract?
      - Who pays the fine if you get something wrong?
      - Are you insured?
  terms.txt#Complaints. Write to Eleanor Quince…:
    source: ddee92441346
    texts:
      - How do I complain?
      - Who do I tell if I'm unhappy with your service?
      - How long does it take to hear back on a complaint?
      - What if you don't resolve my complaint?
      - Is there an outside body I can report you to?
      - Does a complaint need to be in writing?
  the-firm.md:
    source: 273bc04dc336
    texts:
      - Are you qualified and regulated?
      - How long have you been in business?
      - What services do you offer?
      - What kinds of clients do you take on?
      - Can I use you if I don't live nearby?
      - Do you do audits or investment advice?
  the-firm.md#Who's who:
    source: 648ed3947b90
    texts:
      - Who works at the firm?
      - Who are the partners?
      - Who should I ask about farm accounts?
      - Who is in charge of payroll?
      - Who do I talk to about my ltd company?
      - Which of your team deals with rental property?
  vat-and-bookkeeping.md:
    source: c64be5f554c8
    texts:
      - When do I have to register for VAT?
      - How much do you charge to get me a VAT number?
      - Can you tell me if flat rate VAT is worth it?
      - Are your VAT returns MTD compliant?
      - Can you do my books for me?
      - Do I need to sort my receipts before handing them over?
  vat-and-bookkeeping.md#We support Xero, QuickBooks and…:
    source: f079ea1256bc
    texts:
      - Which accounting software do you work with?
      - Can I keep my books in Excel?
      - Do you accept Sage?
      - Can you teach me to use Xero?
      - How much is software training?
      - Can I stay on QuickBooks if I join you?
tasks: {}
