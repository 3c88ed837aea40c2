# Answers to "what is this?", by the game's object id. Every food gets equally neutral replies.
objects:
  # Dock
  door_infirmary:
    name: the infirmary door
    aliases: [infirmary, white building, green cross, hospital, clinic]
    replies:
      - That's the door to the infirmary, where the nurse cares for the patients. Click it to go in.
      - The white building with the green cross is the infirmary. The people who got sick are resting inside.
    topic: where.infirmary
  door_lab:
    name: the lab door
    aliases: [lab, laboratory, blue building, blue roof]
    replies:
      - That's the door to the lab. The scientist, the scanner and the microscope are inside.
      - The building with the blue roof is the lab, where you test samples. Click the door to go in.
    topic: where.lab
  door_kitchen:
    name: the kitchen door
    aliases: [kitchen, red building, red roof, chimney, cafeteria]
    replies:
      - That's the door to the kitchen. You'll find the cook and the station's food inside.
      - The building with the red roof and chimney is the kitchen. You can collect food samples there.
    topic: where.kitchen
  door_library:
    name: the library door
    aliases: [library, wooden building, yellow building, yellow roof]
    replies:
      - That's the door to the library, which has books about diseases and microbes.
      - The wooden building with the yellow roof is the library. Click the door when you want to look something up.
    topic: where.library
  boat:
    name: the boat
    aliases: [ship]
    replies:
      - That's the supply boat that brought you here. You won't need it to solve the case.
      - It's the station's boat. It stays at the dock while we investigate.
  signpost:
    name: the signpost
    aliases: [sign, post]
    replies:
      - That's the signpost. The buildings from left to right are the infirmary, lab, kitchen and library.
      - It's a signpost for the station's four buildings, which all stand along this path.
    topic: howto.move

  # Every room
  exit:
    name: the exit
    aliases: [exit door, way out]
    replies:
      - That's the exit. Click it to go back out to the dock.
      - It's the Exit door. Every room has one on the left, and it takes you outside.
    topic: howto.move

  # Infirmary
  nurse:
    name: the nurse
    aliases: [doctor, medic]
    replies:
      - That's the nurse, who is caring for the patients. Click the nurse to hear about the illness.
      - It's the station's nurse, a good person to ask about who got sick.
    topic: howto.talk
  patient_1:
    name: the diver
    aliases: [first patient, patient 1, patient one]
    replies:
      - That's the diver, one of the patients. Click them to ask how they feel and what they ate.
      - It's the diver, the first of the three patients. Their story is evidence, so listen closely.
    topic: howto.talk
  patient_2:
    name: the mechanic
    aliases: [second patient, patient 2, patient two, middle patient]
    replies:
      - That's the mechanic, one of the patients. Click them to ask about their symptoms and meals.
      - It's the mechanic, the second of the three patients. See how their story compares with the others.
    topic: howto.talk
  patient_3:
    name: the bird watcher
    aliases: [third patient, birdwatcher, patient 3, patient three, last patient]
    replies:
      - That's the bird watcher, one of the patients. Click them to find out what they ate and what feels wrong.
      - It's the bird watcher, the last of the three patients. Listen for anything the others also mention.
    topic: howto.talk
  poster_symptoms:
    name: the symptoms poster
    aliases: [symptom poster, symptoms chart]
    replies:
      - That's a poster about symptoms, the signs that someone is sick. Click it to read it.
      - It's the symptoms poster. It can help you make sense of what the patients tell you.
    topic: concept.symptom
  poster_handwashing:
    name: the handwashing poster
    aliases: [hand poster, hands poster, soap poster]
    replies:
      - That's a poster about handwashing. Click it to read it.
      - It's the handwashing poster. Clean hands help keep many germs from spreading.
    topic: concept.prevention
  medicine_cabinet:
    name: the medicine cabinet
    aliases: [cabinet, cupboard, medicine]
    replies:
      - That's the medicine cabinet. The nurse needs a diagnosis before choosing any treatment.
      - It's the nurse's medicine cabinet. Different diseases need different care, so your diagnosis matters.

  # Lab
  scientist:
    name: the scientist
    aliases: [researcher, lab lady]
    replies:
      - That's the scientist, who runs the lab. Click her to talk.
      - It's the station's scientist. If you run out of tests, answer her quiz question to get 2 more.
    topic: howto.talk
  scanner:
    name: the scanner
    aliases: [tester, machine, testing machine]
    replies:
      - That's the scanner. Click it and choose a sample to learn whether that food is clean or contaminated.
      - It's the scanner, which checks samples for pathogens. You only get a few tests, so choose carefully.
    topic: howto.scanner
  microscope:
    name: the microscope
    aliases: [scope]
    replies:
      - That's the microscope. Use it on a sample that tested contaminated to find out what kind of microbe is there.
      - It's a microscope, which makes tiny things look bigger. Using it doesn't cost a test.
    topic: howto.microscope
  poster_microbes:
    name: the microbes poster
    aliases: [microbe poster, germ poster, germs poster]
    replies:
      - That's a poster about microbes. Click it to read it.
      - It's the microbes poster. It can help you understand what you find with the microscope.
    topic: concept.pathogen
  poster_method:
    name: the scientific method poster
    aliases: [method poster, science poster]
    replies:
      - That's a poster about the scientific method. Click it to see how scientists test an idea.
      - It's the scientific method poster. The same steps work for solving a mystery.
    topic: concept.hypothesis

  # Kitchen
  cook:
    name: the cook
    aliases: [chef, lunch lady]
    replies:
      - That's the cook, who makes the station's meals. Click the cook to talk.
      - It's the cook. Nobody knows more about the food on this island.
    topic: howto.talk
  poster_food_safety:
    name: the food safety poster
    aliases: [food poster, safety poster, kitchen poster]
    replies:
      - That's a poster about food safety. Click it to read it.
      - It's the food safety poster, about keeping germs out of meals.
    topic: concept.contamination
  eggs:
    name: the eggs
    aliases: [egg]
    replies:
      - Those are eggs. Click them if you want a sample.
      - They're the kitchen's eggs. As with any food here, only a scan can tell if they're clean.
    topic: howto.pick_up
  chicken:
    name: the chicken
    aliases: [drumstick, poultry]
    replies:
      - That's chicken. Click it if you want a sample.
      - It's the kitchen's chicken. As with any food here, only a scan can tell if it's clean.
    topic: howto.pick_up
  milk:
    name: the milk
    aliases: [dairy]
    replies:
      - That's milk. Click it if you want a sample.
      - It's the kitchen's milk. As with any drink here, only a scan can tell if it's clean.
    topic: howto.pick_up
  water:
    name: the water
    aliases: [drinking water]
    replies:
      - That's drinking water. Click it if you want a sample.
      - It's the kitchen's water. As with any drink here, only a scan can tell if it's clean.
    topic: howto.pick_up
  lettuce:
    name: the lettuce
    aliases: [salad, greens]
    replies:
      - That's lettuce. Click it if you want a sample.
      - It's the kitchen's lettuce. As with any food here, only a scan can tell if it's clean.
    topic: howto.pick_up
  burger:
    name: the burger
    aliases: [hamburger, beef]
    replies:
      - That's a burger. Click it if you want a sample.
      - It's a burger from the kitchen. As with any food here, only a scan can tell if it's clean.
    topic: howto.pick_up
  oysters:
    name: the oysters
    aliases: [oyster, shellfish, clams, seafood]
    replies:
      - Those are oysters, a kind of shellfish. Click them if you want a sample.
      - They're the kitchen's oysters. As with any food here, only a scan can tell if they're clean.
    topic: howto.pick_up
  beans:
    name: the beans
    aliases: [bean, jar, canned beans]
    replies:
      - Those are home-canned beans. Click them if you want a sample.
      - They're the kitchen's beans. As with any food here, only a scan can tell if they're clean.
    topic: howto.pick_up
  bread:
    name: the bread
    aliases: [loaf]
    replies:
      - That's bread. Click it if you want a sample.
      - It's the kitchen's bread. As with any food here, only a scan can tell if it's clean.
    topic: howto.pick_up
  juice:
    name: the juice
    aliases: [fruit juice]
    replies:
      - That's juice. Click it if you want a sample.
      - It's the kitchen's juice. As with any drink here, only a scan can tell if it's clean.
    topic: howto.pick_up

  # Library
  book_salmonellosis:
    name: the salmonellosis book
    aliases: [salmonella book]
    replies:
      - That's a book about salmonellosis. Click it to read about that disease.
      - It's the salmonellosis book. Like each disease book, it's worth comparing with your evidence.
    topic: disease.salmonellosis
  book_influenza:
    name: the influenza book
    aliases: [flu book]
    replies:
      - That's a book about influenza, or the flu. Click it to read about that disease.
      - It's the influenza book. Like each disease book, it's worth comparing with your evidence.
    topic: disease.influenza
  book_ecoli:
    name: the E. coli book
    aliases: [ecoli book, e coli book]
    replies:
      - That's a book about E. coli. Click it to read about the illness it can cause.
      - It's the E. coli book. Like each disease book, it's worth comparing with your evidence.
    topic: disease.ecoli
  book_norovirus:
    name: the norovirus book
    aliases: [noro book]
    replies:
      - That's a book about norovirus. Click it to read about the illness it causes.
      - It's the norovirus book. Like each disease book, it's worth comparing with your evidence.
    topic: disease.norovirus
  book_botulism:
    name: the botulism book
    aliases: [book on botulism]
    replies:
      - That's a book about botulism. Click it to read about that disease.
      - It's the botulism book. Like each disease book, it's worth comparing with your evidence.
    topic: disease.botulism
  book_giardiasis:
    name: the giardiasis book
    aliases: [giardia book]
    replies:
      - That's a book about giardiasis. Click it to read about that disease.
      - It's the giardiasis book. Like each disease book, it's worth comparing with your evidence.
    topic: disease.giardiasis
  book_microbes:
    name: the microbes book
    aliases: [microbe book, germ book]
    replies:
      - That's a book about microbes. Click it to learn about the different kinds.
      - It's the microbes book, a good place to start if germs are new to you.
    topic: concept.pathogen
  book_defences:
    name: the defenses book
    aliases: [defense book, immune system book, body book]
    replies:
      - That's a book about our defenses against disease. Click it to read it.
      - It's the defenses book, about how we fight off germs.
    topic: concept.immune_system

  # Top bar
  backpack:
    name: the backpack
    aliases: [bag, inventory]
    replies:
      - That's your backpack, which holds your samples. Click it to look inside.
      - It's the Backpack button. Open it to see or drop the samples you've collected.
    topic: howto.backpack
  worksheet:
    name: the worksheet
    aliases: [sheet, form, diagnosis sheet]
    replies:
      - That's your worksheet, where you choose the disease, its source and the treatment.
      - It's the Worksheet button. Open it to fill in your diagnosis and hand it in.
    topic: howto.worksheet
