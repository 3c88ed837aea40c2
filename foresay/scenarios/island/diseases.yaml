# The six diseases on the worksheet, and the cues that pick a follow-up. The examples are model-written.
aspects:
  symptoms:
    - symptom
    - symptoms
    - signs
    - sign of
    - side effect
    - side effects
    - feel like
    - feels like
    - make you feel
    - makes you feel
    - make u feel
    - do to you
    - do to u
    - does to you
    - do to people
    - do to your body
    - do to the body
    - what happens if you get
    - what happens if you have
    - what happens when you get
    - what happens when you have
    - what happens when someone has
    - know if you have
    - know you have
    - tell if you have
    - tell if someone has
    - give you a fever
    - cause a fever
    - get a fever
    - make you throw up
    - make u throw up
    - make you vomit
    - make you cough
    - give you diarrhea
    - cause diarrhea
  treatment:
    - treat
    - treats
    - treated
    - treating
    - treatment
    - treatments
    - cure
    - cures
    - cured
    - curing
    - curable
    - treatable
    - get rid of
    - how do you get rid of
    - how do u get rid of
    - how do people get rid of
    - can you get rid of
    - how do you get better
    - how do u get better
    - how do people get better
    - gets rid of
    - getting rid of
    - heal
    - heals
    - healed
    - remedy
    - remedies
    - medicine
    - medicines
    - medication
    - meds
    - get better
    - gets better
    - feel better
    - get over
    - fix it
    - fix that
    - fix them
    - kill it
    - kills it
    - kill them
    - kills them
    - make it go away
    - antidote
    - antitoxin
    - antibiotics work
    - antibiotics help
  spread:
    - spread
    - spreads
    - spreading
    - contagious
    - infectious
    - catch
    - catches
    - catching
    - caught
    - transmit
    - transmits
    - transmitted
    - transmission
    - pass on
    - passed on
    - pass it
    - passed around
    - get it from
    - how do you get
    - how do u get
    - how do people get
    - how do ppl get
    - how can you get
    - how does someone get
    - how would you get
    - can you get
    - can u get
    - get infected
    - come from
    - comes from
    - came from
    - source
    - sources
    - what food
    - what foods
    - which food
    - which foods
    - found in
    - carry
    - carries
    - airborne
    - person to person
  prevention:
    - prevent
    - prevents
    - prevented
    - preventing
    - prevention
    - preventable
    - avoid
    - avoids
    - avoided
    - avoiding
    - protect
    - protects
    - protection
    - stop it
    - stop them
    - stop that
    - stop it from spreading
    - stop it spreading
    - stop the spread
    - not get
    - not catch
    - keep from
    - keep it away
    - keep them away
    - stay safe
    - keep safe
    - stay healthy
    - precautions
    - vaccine for
    - shot for
  cause:
    - cause
    - causes
    - caused
    - caused by
    - causing
    - what germ
    - which germ
    - kind of germ
    - type of germ
    - kind of microbe
    - type of microbe
    - what microbe
    - which microbe
    - what pathogen
    - which pathogen
    - kind of pathogen
    - type of pathogen
    - virus or bacteria
    - bacteria or virus
    - bacteria or a virus
    - viral or bacterial
    - bacterial or viral
    - what makes it happen
    - how does it start
    - how do they start
  danger:
    - danger
    - dangers
    - dangerous
    - deadly
    - fatal
    - lethal
    - serious
    - severe
    - harmful
    - risky
    - risk
    - risks
    - safe
    - unsafe
    - die
    - dies
    - died
    - dying
    - death
    - deaths
    - kill you
    - kill u
    - kill me
    - kill people
    - kill someone
    - kills you
    - kills people
    - how bad
    - is it bad
    - is that bad
    - are they bad
    - really bad
    - worse
    - worst
    - scary
    - hospital
    - life threatening
    - does it hurt
  duration:
    - how long
    - it last
    - they last
    - that last
    - lasts
    - lasted
    - lasting
    - duration
    - how many days
    - how many weeks
    - go away
    - goes away
    - forever
    - permanent
    - recover
    - recovery
    - recovery time
    - wear off
    - wears off
    - how long until you get better
    - how long to get better
  onset:
    - how soon
    - how long until
    - how long till
    - how long til
    - how long before
    - how long after
    - how long does it take to get sick
    - incubation
    - incubation period
    - incubation time
    - onset
    - kick in
    - kicks in
    - show up
    - shows up
    - right away
    - immediately
    - when does it start
    - when do symptoms
    - symptoms start
    - symptoms begin
    - symptoms appear
    - start working
  size:
    - size
    - sizes
    - how big
    - how small
    - how tiny
    - how large
    - how little
    - bigger
    - smaller
    - larger
    - biggest
    - smallest
    - microscopic
    - visible
    - invisible
    - see it
    - see them
    - naked eye
  alive:
    - alive
    - living
    - nonliving
    - non living
    - living thing
    - living things
    - is it dead
    - are they dead
    - organism
    - organisms

topics:
  disease.salmonellosis:
    label: salmonellosis
    replies:
      - Salmonellosis is a gut infection caused by Salmonella bacteria. It brings diarrhea, fever and stomach cramps, and often comes from undercooked eggs or chicken, or raw milk. Fluids and rest usually fix it.
      - Salmonella bacteria cause salmonellosis, a kind of food poisoning. People get fever, cramps and diarrhea after eating undercooked chicken or eggs, or drinking raw milk. Most recover with rest and fluids.
      - Fever, diarrhea and stomach cramps are the marks of salmonellosis. The bacteria travel in eggs, chicken and unpasteurized milk. It's treated with fluids and rest, and prevented by cooking food through.
    simple: Salmonellosis is a stomach illness from bacteria in undercooked food.
    follow_ups:
      why: Salmonella makes people sick because it invades the lining of the intestines. The body fights back with fever and diarrhea.
      more: Salmonella is the name of the bacteria, and salmonellosis is the illness. It's named after a scientist, not the fish. Pet turtles and lizards can carry it too.
      example: Someone who eats raw cookie dough and gets fever, cramps and diarrhea the next day may have salmonellosis.
      symptoms: The main symptoms of salmonellosis are diarrhea, fever and stomach cramps.
      treatment: Salmonellosis is usually treated with fluids and rest. Doctors save antibiotics for severe cases.
      spread: Salmonella usually spreads through undercooked eggs or chicken, or raw milk. It can also pass from animals or sick people on unwashed hands.
      prevention: To prevent salmonellosis, cook eggs and chicken all the way through, drink pasteurized milk and wash your hands. There's no vaccine for this food poisoning.
      cause: Salmonellosis is caused by Salmonella, rod-shaped bacteria that live in the guts of animals like hens and cows.
      danger: Most people recover fully from salmonellosis, and deaths are rare. It's riskier for babies and older people, who can lose too much water.
      duration: Salmonellosis usually lasts four to seven days.
      onset: Salmonellosis starts six hours to six days after someone swallows the bacteria.
      size: Salmonella bacteria are a few thousandths of a millimeter long. They look like tiny rods under a microscope.
      alive: Salmonella is alive. Each one is a single bacterial cell that feeds and multiplies.
    examples:
      - salmonella
      - salmonellosis?
      - what is salmonellosis
      - whats salmonella
      - what are the symptoms of salmonella
      - how do you get salmonella
      - how do u treat salmonellosis
      - is salmonella a virus or bacteria
      - can salmonella kill you
      - salmonella symptoms
      - what foods have salmonella
      - i dont get what salmonellosis is
      - the book says salmonellosis whats that
      - does salmonella come from salmon
      - How long does salmonellosis last?
      - is salmonella contagious
      - tell me about salmonella
      - does salmonella give you a fever
      - cure for salmonella
      - wat causes salmonellosis
      - ok my mom never lets me eat cookie dough bc of salmonella what does it even do to u
      - how do you prevent salmonella
      - does cooking kill salmonella
      - are salmonella and salmonellosis the same thing
      - bro what even is salmonellosis
      - i thought u could only get salmonella from chicken
      - can milk carry salmonella
      - do antibiotics work on salmonella
      - how does salmonella spread
      - how soon does salmonella kick in
      - the nurse mentioned salmonella and idk anything about it
      - what does salmonella look like
      - how does salmonella get in eggs
      - is there a vaccine for salmonella
      - i have a pet turtle and someone said they carry salmonella is that true
      - signs of salmonellosis
      - so salmonella is a kind of food poisoning right
      - what happens when someone has salmonella
      - how bad is salmonellosis
      - does salmonella make u throw up
      - hey i dont feel like reading the whole salmonellosis book can u sum it up
      - where does salmonella come from
      - whats the sickness you get from raw eggs
      - explain salmonella poisoning pls
      - what type of germ causes salmonellosis
      - how is salmonella different from the other diseases
      - wait salmonellosis is on the worksheet and i never learned that one
      - how do ppl get better from salmonella
      - whats the incubation period for salmonella
      - why is raw chicken linked to salmonella
      - salmonellosis treatment
      - can u catch salmonella from a person
      - um im taking notes on each disease what should i put for salmonella
      - does salmonellosis go away by itself
      - remind me what salmonella does
      - the raw chicken disease
      - samanela
      - salmonella comes from salmon
      - not e coli the sal one
      - salmonela what it do to the body
      - mum never lets me lick cake batter cuz of salmonella what would actually happen
      - sal mon ella disease what is that
      - can salmonella kill u
      - egg sickness
      - not guessing just asking what salmonellosis is
      - salmonella is a virus
      - would antibiotics fix salmonella
      - salmon ella symptoms
      - how bad does salmonella wreck u
      - sallmonelosus cure
      - pet turtles give u salmonella?
      - how long til salmonella kicks in
      - is salmonella catching
      - what u get from pink chicken
      - how much days stay salmonellosis
      - salmo fever?
      - i know bacteria but whats salmonella
      - salmonella is poison right
      - semolina disease or whatever its called
      - does cooking murder salmonella
      - cookie dough illness
      - how do u dodge salmonella
      - salmonella poops how bad

  disease.influenza:
    label: influenza (the flu)
    replies:
      - Influenza, or the flu, is a virus infection of the nose, throat and lungs. It causes fever, cough, sore throat and aches, and spreads through the air. Rest and fluids help.
      - The flu comes from a virus that spreads in coughs and sneezes, not food. People get a sudden fever, cough, sore throat and body aches. A yearly vaccine helps prevent it.
      - Cough, fever, sore throat and aching muscles are the marks of influenza. The virus passes from person to person. It's treated with rest, fluids and sometimes antiviral medicine.
    simple: The flu is a virus that gives you a fever, a cough and aches.
    follow_ups:
      why: The flu makes you cough because the virus infects your airways. The fever and aches come from your immune system fighting it.
      more: Flu viruses keep changing, so there's a new vaccine each year. The flu hits harder than a cold, and it isn't the same as "stomach flu."
      example: Someone who sits by a coughing classmate, then wakes two days later with fever, aches and a cough, may have the flu.
      symptoms: The main symptoms of influenza are fever, cough, sore throat and body aches. Some children vomit too, but it's mainly an illness of the airways.
      treatment: Influenza is treated with rest, fluids and sometimes antiviral medicine. Antibiotics don't work on it.
      spread: Influenza spreads from person to person in droplets from coughs, sneezes and talking, and sometimes on hands. It doesn't usually come from food.
      prevention: A yearly flu vaccine is the best way to prevent influenza. Washing hands and covering coughs help too.
      cause: Influenza is caused by the influenza virus, not by bacteria or cold weather.
      danger: Most people get over the flu, but it can be serious or even deadly, mainly for babies, older people and those with other illnesses.
      duration: The flu usually lasts about a week, though the cough and tiredness can linger.
      onset: Flu symptoms start one to four days after infection, and often come on suddenly.
      size: The flu virus is about one ten-thousandth of a millimeter wide, too small for a light microscope.
      alive: Most scientists say the flu virus isn't alive, because it can only multiply inside living cells.
    examples:
      - influenza
      - flu?
      - what is influenza
      - whats the flu
      - what are the symptoms of the flu
      - how do you get the flu
      - how do u treat influenza
      - is the flu a virus
      - can the flu kill you
      - flu symptoms
      - is influenza the same as the flu
      - i dont get what influenza is
      - the book says influenza whats that
      - can you get the flu from food
      - How long does the flu last?
      - is influenza contagious
      - tell me about the flu
      - does the flu make you cough
      - cure for flu
      - wat causes influenza
      - ok i had the flu last year and was in bed all week why does it make u feel so awful
      - how do you prevent the flu
      - how does the flu shot work
      - is the flu just a bad cold
      - bro what even is influenza
      - i thought u get the flu from going out with wet hair
      - does flu give you diarrhea
      - do antibiotics help with the flu
      - how does influenza spread
      - how soon do flu symptoms start
      - the nurse said something about influenza and idk that word
      - what does the flu virus look like
      - why is there more flu in winter
      - is there a vaccine for influenza
      - my grandma gets a flu shot every single year why does she need it again
      - signs of influenza
      - so the flu goes through the air right
      - what happens when someone has the flu
      - how serious is influenza
      - does the flu make u throw up
      - hey i skipped the influenza book can u give me the short version
      - where does the flu come from
      - what part of the body does flu attack
      - explain influenza pls
      - is influenza bacteria or a virus
      - difference between a cold and the flu
      - wait influenza is one of the choices and i dont know what it does to people
      - how do ppl recover from the flu
      - incubation period of influenza
      - can you get the flu twice
      - influenza treatment
      - do u get a fever with flu
      - um for my disease chart i still need the facts on influenza
      - does the flu go away on its own
      - remind me what flu is like
      - flu is just a bad cold
      - inflewenza
      - not stomach flu the real flu
      - can the flu kill u
      - how is cure the gripe flu
      - last winter i was in bed a week shivering and dad said flu what was it doing to me
      - in flu enza what is that
      - influencer disease or whatever its called
      - the floo
      - do antibiotics help flu
      - flu is bacteria
      - why does flu make ur bones ache
      - flu got hands fr what r the symptoms
      - not viruses in general just flu
      - u get flu from wet hair
      - influenza same as flu?
      - flu how long
      - how flu go to other person
      - im not saying its flu i just wanna know about it
      - infuenca signs
      - does flu make u cough
      - why is flu a winter thing
      - how many ppl die of influenza
      - can food give u flu
      - flew symptoms
      - how to not get flu
      - what medicine for influensa
      - flu lore pls

  disease.ecoli:
    label: E. coli infection
    replies:
      - Harmful E. coli bacteria cause bloody diarrhea and bad stomach cramps, with little or no fever. They often come from undercooked burgers, lettuce or unpasteurized juice. Treatment is fluids and rest, not antibiotics.
      - E. coli are gut bacteria. Most are harmless, but some make a toxin that causes bad cramps and bloody diarrhea. Ground beef, lettuce and raw juice can carry them. Patients need fluids and rest.
      - Bad cramps, bloody diarrhea and little fever are the marks of E. coli infection. The bacteria travel in undercooked burgers, raw lettuce and unpasteurized juice. Fluids and rest help, but antibiotics can make it worse.
    simple: E. coli are bacteria. Some kinds give you bad cramps and bloody diarrhea.
    follow_ups:
      why: Harmful E. coli make people sick because they release a toxin that damages the gut lining. Antibiotics can make them release even more.
      more: E. coli is short for Escherichia coli. Harmless kinds live in your gut right now. The harmful kinds mostly come from cattle.
      example: Someone who eats undercooked ground beef and gets bad cramps and bloody diarrhea three days later may have an E. coli infection.
      symptoms: The main symptoms of E. coli infection are bloody diarrhea and bad stomach cramps, with little or no fever.
      treatment: E. coli infection is treated with fluids and rest, under a doctor's care. Antibiotics are avoided, since they can raise the risk of kidney damage.
      spread: Harmful E. coli usually spreads through undercooked burgers, raw lettuce or unpasteurized juice. It can also pass on unwashed hands.
      prevention: To prevent E. coli infection, cook burgers to 160°F, rinse produce, choose pasteurized juice and wash your hands. There's no vaccine for people.
      cause: E. coli infection is caused by rod-shaped bacteria that make a toxin. They often reach food from cattle manure.
      danger: Most people recover from E. coli infection, but it can damage the kidneys, especially in young children, and is sometimes deadly. Bloody diarrhea always needs a doctor.
      duration: An E. coli infection usually lasts five to seven days.
      onset: E. coli symptoms usually start three to four days after someone swallows the bacteria.
      size: An E. coli cell is about two thousandths of a millimeter long. It looks like a tiny rod under a microscope.
      alive: E. coli is alive. Each one is a single bacterial cell that feeds and divides.
    examples:
      - e coli
      - ecoli?
      - what is e coli
      - whats ecoli
      - what are the symptoms of e coli
      - how do you get ecoli
      - how do u treat e. coli
      - is e coli a virus or bacteria
      - can ecoli kill you
      - e coli symptoms
      - what foods have e coli
      - i dont get what ecoli is
      - the book says e. coli whats that
      - what does the e in e coli stand for
      - How long does an E. coli infection last?
      - is ecoli contagious
      - tell me about e.coli
      - does e coli cause a fever
      - cure for ecoli
      - wat causes e coli
      - ok there was a lettuce recall on the news for e coli and i never knew what it does
      - how do you prevent e coli
      - does cooking kill ecoli
      - is all e coli bad
      - bro what even is ecoli
      - i thought e coli already lives in our gut
      - can juice carry e coli
      - why no antibiotics for e coli
      - how does e. coli spread
      - how soon does ecoli make u sick
      - the scientist mentioned e coli and idk anything about it
      - what does e coli look like
      - how does ecoli get into burgers
      - is there a vaccine for e coli
      - they closed the lake near my house bc of ecoli why is it such a big deal
      - signs of an e coli infection
      - so e coli comes from cows right
      - what happens when someone has ecoli
      - how dangerous is e. coli
      - does e coli give u bloody diarrhea
      - hey the e coli book is kinda long can u just tell me the main stuff
      - where does ecoli come from
      - whats the germ you get from undercooked hamburger
      - explain e coli pls
      - what is escherichia coli
      - how is e coli different from salmonella
      - wait e coli is on the list and i know nothing about that one
      - how do ppl get better from ecoli
      - incubation time for e coli
      - can e coli hurt your kidneys
      - ecoli treatment
      - can u catch e coli from someone
      - um im filling in my notes and e coli is next what is it like
      - does e coli go away by itself
      - remind me what ecoli does
      - eekolie
      - the undercooked burger germ
      - e coli is a virus
      - not salmonella the e one
      - ecoli what it make in stomach
      - news said lettuce got recalled for e coli and mum binned ours what does it do to u
      - ee coal eye what is that
      - can e coli kill a kid
      - e cola disease
      - does ecoli make u poop blood
      - what the e stand for in e coli
      - antibiotics for ecoli or no
      - ecoli is nasty fr how u get it
      - not bacteria in general just e coli
      - escherichia??
      - e collie symptoms
      - ecoli comes from broccoli
      - how long e coli last
      - not my guess just explain ecoli
      - does e coli wreck ur kidneys
      - pink mince illness
      - is ecolli catching
      - how to cure the e.coli
      - cow poo germ coli something
      - is e coli poison
      - eco lie treatment
      - how soon after eating does ecoli hit
      - how do u avoid e coli

  disease.norovirus:
    label: norovirus
    replies:
      - Norovirus, often called stomach flu, causes sudden vomiting, watery diarrhea and nausea. It spreads through raw oysters, lettuce and sick people. Patients need fluids, and soap and bleach stop the spread.
      - Norovirus is a very contagious virus that brings nausea, sudden vomiting and watery diarrhea. Oysters and lettuce can carry it. Drink fluids, wash hands with soap and clean surfaces with bleach.
      - Sudden vomiting and watery diarrhea are the marks of norovirus, the "stomach bug." It travels on hands, surfaces and foods like oysters or lettuce. With fluids, it passes in a few days.
    simple: Norovirus is a stomach bug that makes you throw up suddenly.
    follow_ups:
      why: Norovirus makes people vomit because it infects and irritates the gut. It spreads so easily because just a tiny amount can infect someone.
      more: Norovirus is nicknamed stomach flu, but it isn't related to influenza. It can survive on surfaces for days or weeks, and hand sanitizer works poorly on it.
      example: Norovirus is famous on cruise ships, where one sick passenger can lead to hundreds vomiting within days.
      symptoms: The main symptoms of norovirus are sudden vomiting, watery diarrhea and nausea.
      treatment: No medicine cures norovirus, so patients need plenty of fluids. Washing hands with soap and bleaching surfaces protects everyone else. Antibiotics don't help.
      spread: Norovirus spreads through foods like raw oysters and lettuce, and very easily from sick people and the surfaces they touch.
      prevention: To prevent norovirus, wash hands with soap, clean surfaces with bleach and cook shellfish well. People who are sick shouldn't prepare food.
      cause: Norovirus illness is caused by a virus that infects the gut. It isn't bacteria, and it isn't the flu virus.
      danger: Norovirus feels awful but is rarely deadly. The main risk is losing too much water, especially for babies and older people.
      duration: Norovirus usually lasts one to three days, but people can still spread it after they feel better.
      onset: Norovirus symptoms start 12 to 48 hours after infection.
      size: Norovirus is tiny even for a virus, far too small to see with a light microscope.
      alive: Most scientists say norovirus isn't alive, because like all viruses it can only multiply inside living cells.
    examples:
      - norovirus
      - stomach flu?
      - what is norovirus
      - whats the stomach flu
      - what are the symptoms of norovirus
      - how do you get norovirus
      - how do u treat a stomach bug
      - is norovirus really a virus
      - can norovirus kill you
      - norovirus symptoms
      - what foods carry norovirus
      - i dont get what norovirus is
      - the book says norovirus whats that
      - is stomach flu the same as the flu
      - How long does norovirus last?
      - is the stomach bug contagious
      - tell me about noro
      - does norovirus make you throw up
      - cure for stomach flu
      - wat causes norovirus
      - ok my whole class had the stomach bug in march and everyone was puking what is that actually
      - how do you prevent norovirus
      - does hand sanitizer kill norovirus
      - is norovirus the same as stomach flu
      - bro what even is norovirus
      - i thought norovirus was only on cruise ships
      - can lettuce have norovirus
      - do antibiotics work on norovirus
      - how does norovirus spread
      - how fast does norovirus hit
      - the nurse mentioned norovirus and idk what it is
      - what does norovirus look like
      - how does norovirus get into oysters
      - is there a vaccine for norovirus
      - my dad bleached the entire bathroom when i had stomach flu does that really help
      - signs of norovirus
      - so norovirus is the puking one right
      - what happens when someone has a stomach virus
      - how bad is norovirus
      - do u get a fever with norovirus
      - hey i closed the norovirus book too fast can u tell me what it said
      - where does norovirus come from
      - whats the winter vomiting bug
      - explain norovirus pls
      - why does norovirus spread so easily
      - how is norovirus different from influenza
      - wait norovirus is a choice on here and ive never heard of it
      - how do ppl get over the stomach flu
      - incubation period for norovirus
      - how long can norovirus stay on surfaces
      - norovirus treatment
      - can u get norovirus more than once
      - um i need a couple facts on norovirus for my chart
      - does a tummy bug go away by itself
      - remind me what norovirus does
      - the cruise ship puking bug
      - noravirus
      - not any virus the noro one
      - nor a virus what is it
      - norovirus is the same as flu
      - whole family was throwing up at christmas and gran said noro what even is that
      - winter vomiting thing
      - can u puke to death from noro
      - noro?
      - neurovirus the tummy one
      - norovirus how long it stay
      - does hand gel kill noro
      - noro is bacteria
      - not flu i mean stomach flu
      - noro sounds brutal what it do
      - 24 hour barf bug
      - no row virus symptoms
      - why is norro so catching
      - im not guessing whats norovirus tho
      - oysters give u noro?
      - can a jab stop the noro pukes
      - how cure norovirus please
      - narrow virus the vomit one
      - norovirus is from norway
      - how fast does noro hit
      - tummy bug virus
      - can u get noro twice
      - spew virus starting with n

  disease.botulism:
    label: botulism
    replies:
      - Botulism is a rare illness caused by a toxin that bacteria make, often in home-canned food like beans. It brings blurred vision, drooping eyelids, weak muscles and trouble swallowing. Doctors treat it with antitoxin.
      - In botulism, a poison made by bacteria attacks the nerves. Vision blurs, eyelids droop, muscles weaken and swallowing gets hard. It usually comes from badly canned food, and needs antitoxin fast.
      - Weak muscles, droopy eyelids, blurry vision and trouble swallowing are the marks of botulism. Its bacterial toxin can form in home-canned foods. It isn't contagious, and the treatment is antitoxin.
    simple: Botulism is poisoning from badly canned food. It makes your muscles weak.
    follow_ups:
      why: Botulism makes muscles weak because its toxin blocks the signals from nerves. It turns up in sealed jars because the bacteria grow where there's no oxygen.
      more: Botulism bacteria survive boiling as tough spores, so safe canning needs a pressure canner. Doctors use tiny doses of the same toxin as Botox.
      example: Someone who eats home-canned vegetables, and the next day has blurry vision and can't swallow well, may have botulism.
      symptoms: The main symptoms of botulism are blurred vision, drooping eyelids, weak muscles and trouble swallowing. There's usually no fever.
      treatment: Botulism is treated in a hospital with antitoxin, a medicine that stops the toxin from doing more harm. Antibiotics can't remove the toxin.
      spread: People usually get botulism from home-canned food, such as beans, that wasn't heated enough. It doesn't pass from person to person.
      prevention: To prevent botulism, can food with a pressure canner, and never taste food from a bulging or leaking jar. There's no routine vaccine.
      cause: Botulism is caused by a toxin, or poison, made by bacteria called Clostridium botulinum.
      danger: Botulism is an emergency that can be deadly, because it can weaken the breathing muscles. It's very rare, and most people survive with quick treatment.
      duration: Recovering from botulism can take weeks or months, because the nerves heal slowly.
      onset: Botulism symptoms usually start 12 to 36 hours after someone eats the toxin.
      size: Botulism bacteria are rods a few thousandths of a millimeter long. Their toxin is far too small for a light microscope.
      alive: The bacteria behind botulism are alive, but the toxin they make isn't. It's a chemical.
    examples:
      - botulism
      - antitoxin?
      - what is botulism
      - whats botulism do
      - what are the symptoms of botulism
      - how do you get botulism
      - how do u treat botulism
      - is botulism a virus or bacteria
      - can botulism kill you
      - botulism symptoms
      - what foods cause botulism
      - i dont get what botulism is
      - the book says botulism whats that
      - does botulism have to do with bottles
      - How long does botulism last?
      - is botulism contagious
      - tell me about botulism
      - does botulism paralyze you
      - cure for botulism
      - wat causes botulism
      - ok my grandma cans her own veggies and my mom worries about botulism what is it
      - how do you prevent botulism
      - does boiling get rid of botulism
      - is botox the same as botulism
      - bro what even is botulism
      - i thought botulism was a stomach thing
      - can honey give babies botulism
      - do antibiotics work on botulism
      - how does botulism spread
      - how quick does botulism start
      - the nurse mentioned botulism and idk that one
      - what is clostridium botulinum
      - how does botulism get in cans
      - is there a vaccine for botulism
      - someone told me never eat from a puffy can bc of botulism is that true
      - signs of botulism
      - so botulism is from a toxin right
      - what happens when someone has botulism
      - how rare is botulism
      - why does botulism make ur vision blurry
      - hey i only skimmed the botulism book can u go over it
      - where does botulism come from
      - whats the disease you get from bad canned food
      - explain botulism pls
      - what does the antitoxin do for botulism
      - how is botulism different from other food poisoning
      - wait botulism is on the worksheet and it sounds made up what is it
      - can ppl recover from botulism
      - what does botulinum toxin do to nerves
      - do you get a fever with botulism
      - botulism treatment
      - can u catch botulism from a person
      - um last one for my notes is botulism what do i need to know
      - how serious is botulism
      - remind me what botulism is like
      - the dented can disease
      - botchalism
      - botulism is from robots
      - not salmonella the paralysing one from jars
      - botulismo what it does
      - gran cans her own beans and dad jokes were all getting botulism whats he mean
      - bottle ism what is that
      - how fast does botulism kill u
      - bulgy tin poison
      - botox disease
      - botulism is catching
      - droopy eyelid illness from cans
      - botulism is a virus right
      - botch you lism symptoms
      - botulism sounds insane what it do
      - why no honey for babies botulism?
      - is there an antidote for botulism
      - not guessing just whats botulism
      - clostridium??
      - does botulism stop u breathing
      - how person get the botulism
      - bochulizm cure
      - jar sickness
      - does boiling kill the botulism poison
      - botulism fever or no
      - not bacteria generally the botulinum one
      - can u survive botulism
      - why does botulism make u see blurry

  disease.giardiasis:
    label: giardiasis
    replies:
      - Giardiasis is a gut infection caused by the parasite Giardia. It brings greasy diarrhea, gas, bloating and tiredness, and comes from untreated water or lettuce rinsed in it. Anti-parasite medicine cures it.
      - Giardia is a one-celled parasite found in untreated water and on produce washed in it. It causes giardiasis, with gas, bloating, tiredness and greasy diarrhea. Medicine treats it, and boiling water prevents it.
      - Greasy diarrhea, bloating and tiredness are the marks of giardiasis. People swallow the parasite in unsafe water or on raw lettuce. The fix is anti-parasite medicine and boiling the water.
    simple: Giardiasis is a stomach illness from a tiny parasite in dirty water.
    follow_ups:
      why: Giardia causes greasy diarrhea and tiredness because it clings to the small intestine and keeps it from absorbing fat and other nutrients.
      more: Giardia is the parasite, and giardiasis (jee-ar-DYE-uh-sis) is the illness, nicknamed beaver fever. The parasite can survive for months in cold water inside a tough shell called a cyst.
      example: A hiker who drinks from a stream, then feels gassy and tired with greasy diarrhea ten days later, may have giardiasis.
      symptoms: The main symptoms of giardiasis are greasy diarrhea, gas and bloating, and tiredness. Fever is uncommon.
      treatment: Giardiasis is treated with anti-parasite medicine and plenty of fluids. Boiling drinking water keeps people from catching it again.
      spread: Giardia usually spreads through untreated water, or raw foods like lettuce rinsed in it. It can also pass on unwashed hands.
      prevention: To prevent giardiasis, boil untreated water for at least a minute, rinse produce in safe water and wash your hands. There's no vaccine for people.
      cause: Giardiasis is caused by Giardia, a one-celled parasite. It isn't a bacterium or a virus.
      danger: Giardiasis is almost never deadly, but without treatment it can cause dehydration and weight loss.
      duration: Giardiasis usually lasts two to six weeks. Medicine clears it sooner.
      onset: Giardiasis symptoms start one to two weeks after someone swallows the parasite.
      size: Giardia is a little over a hundredth of a millimeter long, bigger than bacteria. Under a microscope it looks like a tiny pear with tails.
      alive: Giardia is alive. It's a single cell that swims, feeds and divides.
    examples:
      - giardia
      - giardiasis?
      - what is giardiasis
      - whats giardia
      - what are the symptoms of giardiasis
      - how do you get giardia
      - how do u treat giardiasis
      - is giardia a parasite
      - can giardia kill you
      - giardia symptoms
      - what foods can have giardia
      - i dont get what giardiasis is
      - the book says giardiasis whats that
      - how do you even say giardiasis
      - How long does giardiasis last?
      - is giardia contagious
      - tell me about giardia
      - does giardiasis make you gassy
      - cure for giardia
      - wat causes giardiasis
      - ok we went camping and my uncle said dont drink from the creek or youll get giardia what is that
      - how do you prevent giardiasis
      - does boiling water kill giardia
      - are giardia and giardiasis the same
      - bro what even is giardiasis
      - i thought giardia was a worm
      - can lettuce carry giardia
      - what medicine works on giardia
      - how does giardiasis spread
      - how long till giardia makes u sick
      - the scientist mentioned giardia and idk what it is
      - what does giardia look like
      - how does giardia get into water
      - is there a vaccine for giardiasis
      - my puppy had giardia once can people get that too
      - signs of giardiasis
      - so giardia comes from dirty water right
      - what happens when someone has giardiasis
      - how bad is giardia
      - why does giardia make poop greasy
      - hey the giardiasis book had a lot of big words can u make it short
      - where does giardia live
      - whats beaver fever
      - explain giardiasis pls
      - is giardiasis from bacteria or a virus or what
      - how is giardia different from norovirus
      - wait giardiasis is one of the options and i have zero idea what that is
      - how do ppl get rid of giardia
      - incubation period of giardiasis
      - do you get a fever with giardia
      - giardiasis treatment
      - can u get giardia from swimming
      - um i still need info on the g one giardiasis for my notes
      - does giardia go away on its own
      - remind me what giardiasis does
      - beaver fever??
      - jardia
      - the stream water disease
      - not parasites in general the giardia one
      - giardia is a bacteria
      - we went camping and the leader said dont drink from the river or youll get giardia what would it do
      - gee are dia what is that
      - can giardia kill u
      - greasy poop illness
      - guardiasis symptoms
      - giardiasis how is cure
      - giraffe-iasis or whatever its called
      - does giardia eat ur guts
      - giardia makes u fart?
      - not guessing just explain giardiasis
      - antibiotics for giardia?
      - giardia is foul how u get it
      - the g disease with the long name
      - gardenia disease from water
      - how long giardia stay in body
      - does boiling kill jiardia
      - giardia comes from gardens
      - my puppy had giardia can ppl get it
      - jee ar dye a sis
      - lake water parasite sickness
      - is giardia a worm
      - why does giardia make u tired
      - how long before giardiasis shows
