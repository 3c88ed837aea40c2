topics:
  where.infirmary:
    label: where the infirmary is
    examples:
      - infirmary
      - wheres the infirmary
      - where is the hospital
      - how do i get to the infirmary
      - i cant find the clinic
      - which building is the infirmary
      - is the infirmary the white one
      - where is the nurses office
      - which way to the sick bay
      - infirmary location
      - what does the infirmary look like
      - is there a hospital on this island
      - take me to the infirmary
      - where is the medical building
      - the place with the beds where is it
      - is the infirmary left or right
      - wat color is the infirmary
      - idk where the infirmary is
      - directions to the health center
      - Where can I find the infirmary?
      - ok u said go to the infirmary but i have no idea which one that is
      - hey im outside and all these buildings look the same which is the hospital
      - um i left the clinic and now i cant find my way back
      - so my friend said start at the medical place where is that
      - lol i walked the whole path and missed the infirmary
      - wait im in the kitchen rn how do i get back to the infirmary
      - sorry where was the doctors office again
      - infirmary where
      - where da hospital at
      - help me find the infirmary
      - is the infirmary next to the lab
      - med bay
      - where do people go when theyre sick here
      - im looking for the first aid place
      - which door is the clinic
      - how far is the infirmary
      - i need to get to the sick room
      - show me the way to the hospital
      - is the green cross building the infirmary
      - what and where is the infirmary
      - not the lab the place with the beds
      - wheres the medbay
      - infermery were
      - which house is the sick house
      - where is place for cure people
      - ive gone in two buildings and neither was the hospital one so which is it
      - why is the clinic so hidden
      - way to the er
      - i dont need the nurse herself just which building is the infirmary
      - the infantry where is it
      - healing station location
      - okay which way is the health office
      - wares the hospitle
      - which door is the dying ward
      - sick bay left or right
      - from the kitchen how far is the clinic
      - drop a pin on the medical building
      - what color is the hospital
      - i search the enfermery
      - the bandaid building where
      - where do they take u when ur hurt here
      - green cross place where
      - no not library, infirmary, where
      - point me to urgent care
      - cant spot the doctor hut
    replies:
      - The infirmary is the white building with a green cross, farthest left on the path. Click its door to go in.
      - From the dock, look for the green cross. That white building on the far left is the infirmary.
      - Outside, the infirmary is the first building on the left, next to the lab. It's white with a green cross.
      - {say: "You're in the infirmary right now! It's the white building with the green cross.", when: [place is infirmary]}
    simple: Go outside. Click the white building with the green cross.
    follow_ups:
      why: An infirmary is a small hospital. It's where you can learn the symptoms and what the patients ate.
      more: Inside are the nurse, three patients and two posters. From another room, take the Exit on the left first.

  where.lab:
    label: where the lab is
    examples:
      - lab
      - wheres the lab
      - where is the laboratory
      - how do i get to the lab
      - i cant find the lab
      - which building is the lab
      - is the lab the blue one
      - where is the science room
      - which way to the laboratory
      - lab location
      - what does the lab look like
      - is there a lab here
      - bring me to the lab
      - where is the science building
      - the place with all the equipment where is it
      - is the lab to the right
      - wat color roof is the lab
      - idk where the lab is
      - directions to the lab pls
      - Where is the lab located?
      - ok i got my samples now which building is the lab
      - hey the nurse told me go to the lab and i dont see it
      - um i keep going in the wrong door im trying to find the laboratory
      - so where is that place where they do experiments
      - lol im so lost where was the lab again
      - wait im in the library how do i get to the lab from here
      - my friend is in some science place with machines where is that
      - lab where
      - where the lab at
      - help me find the laboratory
      - is the lab by the kitchen
      - laboratory
      - where is the testing room
      - im looking for the research building
      - which door goes to the lab
      - is the lab far
      - i need to go to the lab
      - point me to the lab
      - am i in the lab
      - which one has the science stuff in it
      - wheres the science house
      - not the library the LAB where
      - labratorie were
      - which building has the machines
      - where is room of experiments
      - i got all these samples and ive been going in circles looking for the building u test them in
      - the lab is impossible to find
      - lab coords
      - i know how to scan just tell me which building its in
      - where is the poison testing room
      - beaker place
      - so which way do I go for the laboratory
      - wer iz teh labb
      - which roof is the research room
      - nerd cave with the test tubes where
      - which house has the microscope in it
      - leaving the kitchen which way to the lab
      - waypoint to the testing building
      - i look for laboratorio
      - the experiment hut is where
      - not the scientist just her building
      - is the lab left or right
      - blue roof place where
      - keep ending up in the clinic when i want the lab
      - directions to the science room
    replies:
      - The lab is the building with the blue roof, second from the left. Click its door to go in.
      - From the dock, look for the blue roof. The lab stands between the infirmary and the kitchen.
      - Head outside and find the second building along the path. That one, with the blue roof, is the lab.
      - {say: "You're in the lab right now! It's the building with the blue roof.", when: [place is lab]}
    simple: Go outside. Click the building with the blue roof.
    follow_ups:
      why: The lab is where you can check whether a food really is contaminated.
      more: Inside are the scientist, the scanner, the microscope and two posters. Bring samples from the kitchen.

  where.kitchen:
    label: where the kitchen is
    examples:
      - kitchen
      - wheres the kitchen
      - where is the cafeteria
      - how do i get to the kitchen
      - i cant find the kitchen
      - which building is the kitchen
      - is the kitchen the red one
      - where is the food
      - which way to the dining hall
      - kitchen location
      - what does the kitchen look like
      - is there a kitchen on the island
      - take me to the kitchen
      - where do they make the meals
      - the place with all the food where is it
      - is the kitchen left or right of here
      - wat building has the food
      - idk where the kitchen is
      - directions to the lunch room
      - Where would I find the kitchen?
      - ok they all told me what they ate so where do i find that food
      - hey i wanna go get samples which building is the kitchen
      - um i went in the library by accident where is the cafeteria
      - so where does everybody eat around here
      - lol ive been in every building except the kitchen where is it
      - wait im in the lab how do i get back to the kitchen
      - the nurse said check the kitchen but i dont see one
      - kitchen where
      - where the food at
      - help me find the kitchen
      - is the kitchen next to the library
      - cafeteria
      - where are the eggs and milk kept
      - im looking for the mess hall
      - which door is the kitchen
      - where can i find the drinks
      - i need to get to the kitchen
      - show me where the kitchen is
      - is the one with the chimney the kitchen
      - where do i go for the chicken
      - wheres the food at
      - not the cook just the room he cooks in
      - kichin were
      - which house is the snack house
      - where is place for make the dinner
      - everyone keeps saying what they ate but i havent seen any food in any building so where is it
      - the cafeteria is nowhere
      - food spawn location
      - i know how to pick up food i need to know where it is
      - where do they keep the killer food
      - mess hall
      - um which way is the lunch room
      - wares the kitshen
      - which building has the fridge
      - canteen left or right
      - from the lab which way to the food place
      - ping the dining hall
      - what color roof is the cooking building
      - i search the cocina
      - the eating place is where
      - no not clinic, kitchen, where
      - no groceries in here so which building has them
      - chimney building where
      - point me at the pantry
      - which door has the stove behind it
    replies:
      - The kitchen is the building with the red roof and a chimney, third from the left. All the foods and drinks are there.
      - From the dock, look for the chimney and red roof. The kitchen is between the lab and the library.
      - Head outside and find the red roof, just right of the lab. Click that door to enter the kitchen.
      - {say: "You're in the kitchen right now! Click any food or drink to take a sample.", when: [place is kitchen]}
    simple: Go outside. Click the building with the red roof.
    follow_ups:
      why: The station's food and drinks are in the kitchen, so that's where you collect samples.
      more: Inside are the cook, a food safety poster and ten foods and drinks that you can sample.

  where.library:
    label: where the library is
    examples:
      - library
      - wheres the library
      - where are the books
      - how do i get to the library
      - i cant find the library
      - which building is the library
      - is the library the wooden one
      - where is the book room
      - which way to the library
      - library location
      - what does the library look like
      - is there a library here
      - lead me to the library
      - where can i read about diseases
      - the place with the bookshelves where is it
      - is the library all the way right
      - wat building has books
      - idk where the library is
      - directions to the library
      - Where is the library?
      - ok i need to look up the diseases so where are all the books at
      - hey u said something about a library which one is that
      - um i only see three buildings where is the library
      - so where do i go to do research in books
      - lol i keep ending up in the kitchen im trying to get to the library
      - wait im with the nurse how do i get to the library from here
      - my friend found a bunch of disease books where are those
      - library where
      - where da books at
      - help me find the library
      - is the library past the kitchen
      - book place
      - where do they keep the disease books
      - im looking for the reading room
      - which door is the library
      - how far is the library
      - i need to go to the library
      - show me the way to the books
      - is the yellow roof the library
      - where do i find the book on botulism
      - wheres the book house
      - not the lab the one with shelves
      - liberry were
      - where do i find the lore books
      - where is place for study the books
      - the nurse said go read up on it but i have no idea which of these buildings has anything to read
      - they hid the library or what
      - bookstore location
      - i know how to read them i cant find them
      - where are the books on deadly diseases
      - reading room
      - hey which way is the media center
      - wares the lyberee
      - which building is the shh one
      - book place left or right
      - from the infirmary how do i reach the books
      - mark the library on my map
      - what color is the book building
      - i search the biblioteca
      - where can i find the salmonella book
      - no not posters, the building with BOOKS
      - yellow roof place where
      - which door has the encyclopedias
      - point me to the archives
      - cant spot the bookshelf hut
    replies:
      - The library is the wooden building with the yellow roof, farthest right on the path. All the books are there.
      - From the dock, look for the yellow roof. The library is the last building, just past the kitchen.
      - Head outside and go all the way right. The wooden building is the library; click its door to go in.
      - {say: "You're in the library right now! Click any book to read it.", when: [place is library]}
    simple: Go outside. Click the building with the yellow roof.
    follow_ups:
      why: The library's books let you compare your evidence with each disease and look up treatments.
      more: There are six disease books, one book about microbes and one about our defenses against them.

  where.nurse:
    label: where the nurse is
    examples:
      - nurse
      - wheres the nurse
      - where is the doctor
      - how do i get to the nurse
      - i cant find the nurse
      - which building is the nurse in
      - is the nurse in the infirmary
      - where is the lady who takes care of the sick people
      - which way to the nurse
      - nurse location
      - where does the nurse work
      - is there a nurse here
      - take me to the nurse
      - where did the nurse go
      - the medical person where are they
      - is the nurse in the white building
      - wat room is the nurse in
      - idk where the nurse is
      - which one is the nurse
      - Where can I find the nurse?
      - ok u told me to ask the nurse but where even is she
      - hey i been looking everywhere and theres no nurse
      - um the cook said go see the nurse where would that be
      - so i have to find the doctor person right where are they
      - lol i thought the scientist was the nurse where is the real one
      - wait where was the nurse again i forgot
      - im outside by the boat and i need the nurse
      - nurse where
      - where the nurse at
      - help me find the nurse
      - is the nurse with the patients
      - find nurse
      - wheres the medic
      - im looking for the nurse
      - which door has the nurse
      - the nurse isnt in here
      - i need to see the nurse
      - show me where the doc is
      - where is the person in scrubs
      - where do i go to meet the nurse
      - wheres the healer
      - not the patients the person looking after them
      - nerse were
      - medic location
      - where is the woman who cure
      - i talked to the cook and the science lady but theres supposed to be a medical person and i never saw one
      - the nurse is never anywhere
      - where does the nurse npc spawn
      - i know how to talk i just cant find the nurse
      - did the nurse die i cant find her
      - scrubs lady where
      - okay so which building is the nurse in
      - wares the nurs at
      - the bandaid person is where
      - doc whereabouts
      - is the nurse in the lab or somewhere else
      - track down the medic for me
      - which room has the person with the stethoscope
      - i search the enfermera
      - wheres whoever takes care of the sick ones
      - no not scientist, nurse, where
      - where dose the docter hang out
      - take me to the health lady
      - nurse hiding where
      - whos got the medicine and where is she
    replies:
      - The nurse is in the infirmary, the white building with the green cross on the far left.
      - You'll find the nurse with the patients in the infirmary. From the dock, look for the green cross.
      - Try the infirmary, the first building on the left. The nurse works there.
      - {say: "The nurse is right here in the infirmary. Click the nurse to talk.", when: [place is infirmary]}
    simple: The nurse is in the white building with the green cross.
    follow_ups:
      why: The nurse stays close to the patients and can tell you about the illness.
      more: Click the nurse to talk. While you're there, hear from all three patients too.

  where.cook:
    label: where the cook is
    examples:
      - cook
      - wheres the cook
      - where is the chef
      - how do i get to the cook
      - i cant find the chef
      - which building is the cook in
      - is the cook in the kitchen
      - where is the lady who makes food
      - which way to the chef
      - cook location
      - where does the cook work
      - is there a chef on this island
      - bring me to the cook
      - where did the chef go
      - the guy who makes the meals where is he
      - is the cook in the red building
      - wat room is the chef in
      - idk where the cook is
      - which one is the cook
      - Where do I find the cook?
      - ok i wanna ask about the food so where is the person that cooked it
      - hey somebody mentioned a cook and i havent seen one
      - um the patient said talk to the chef where is that guy
      - so whoever made dinner where are they
      - lol i walked around twice and still no cook
      - wait where was the chef again
      - im in the lab right now but i need to find the cook
      - chef where
      - where the cook at
      - help me find the chef
      - is the cook near the food
      - chef
      - wheres the lunch lady
      - im looking for the cook
      - which door has the chef
      - the cook isnt in here
      - i need to see the cook
      - show me where the kitchen worker is
      - where is the person in the chef hat
      - who makes the food and where are they
      - wheres the food guy
      - not the food the person who makes it
      - sheff were
      - lunch lady location
      - where is the man who make the eat
      - the patients said somebody made them dinner and i wanna go find that person but where even are they
      - the chef is nowhere ugh
      - where does the cook npc spawn
      - i know how to interview i just cant find the chef
      - wheres the chef who poisoned everybody
      - apron dude where
      - so which building is the cook in
      - wares the kook at
      - big white hat person is where
      - baker whereabouts
      - is the cook in the library or what
      - track down the meal maker
      - which room has the person frying stuff
      - i search the cocinero
      - wheres the cooker man
      - no not nurse, chef, where
      - where dose the shef hang out
      - take me to whoever does the meals
      - cook hiding where
      - cafeteria worker is in which house
    replies:
      - The cook is in the kitchen, the building with the red roof and chimney.
      - You'll find the cook in the kitchen, third building from the left. Look for the red roof.
      - Try the kitchen, between the lab and the library. The cook works there.
      - {say: "The cook is right here in the kitchen. Click the cook to talk.", when: [place is kitchen]}
    simple: The cook is in the building with the red roof.
    follow_ups:
      why: The cook makes the station's meals and may know something useful about the food.
      more: Click the cook to talk. You can collect food samples in the same room.

  where.scientist:
    label: where the scientist is
    examples:
      - scientist
      - wheres the scientist
      - where is the researcher
      - how do i get to the scientist
      - i cant find the scientist
      - which building is the scientist in
      - is the scientist in the lab
      - where is the science lady
      - which way to the scientist
      - scientist location
      - where does the scientist work
      - is there a scientist here
      - take me to the scientist
      - where did the scientist go
      - the person in the lab coat where are they
      - is the scientist in the blue building
      - wat room is the scientist in
      - idk where the scientist is
      - which one is the scientist
      - Where is the scientist?
      - ok it says go ask the scientist but where is she
      - hey i met the nurse and the cook but wheres the science person
      - um who runs the lab and where do i find them
      - so theres supposed to be a scientist somewhere right
      - lol i looked in the library and the scientist wasnt there
      - wait where was that lady with the quiz
      - im in the kitchen and i gotta find the researcher
      - scientist where
      - where the science guy at
      - help me find the scientist
      - is the scientist by the scanner
      - find scientist
      - wheres the lab worker
      - im looking for the professor
      - which door has the scientist
      - the scientist isnt in here
      - i need to see the scientist
      - show me where the lab tech is
      - where is the woman who does experiments
      - where do i go to meet the germ expert
      - wheres the science lady
      - not the lab itself the woman who works there
      - sientis were
      - professor location
      - where is the woman of the science
      - somebody said a lady gives u a quiz and ive been to like three rooms and havent seen her
      - the researcher is nowhere ugh
      - where does the scientist npc spawn
      - i know she gives more tests but where is she
      - did the scientist drop dead i cant find her
      - lab coat person where
      - hey which building is the scientist in
      - wares the syentist at
      - goggles lady is where
      - chemist whereabouts
      - is the scientist in the infirmary or no
      - track down the germ expert
      - which room has the experiment person
      - i search the cientifica
      - wheres the brainiac who runs the machines
      - no not cook, scientist, where
      - where dose the reserchr hang out
      - take me to the lab tech
      - mad scientist hiding where
      - microbiologist is in which house
    replies:
      - The scientist is in the lab, the building with the blue roof.
      - You'll find the scientist in the lab, second building from the left. Look for the blue roof.
      - Try the lab, between the infirmary and the kitchen. The scientist works there.
      - {say: "The scientist is right here in the lab. Click her to talk.", when: [place is lab]}
    simple: The scientist is in the building with the blue roof.
    follow_ups:
      why: She runs the lab, so she stays near the scanner and the microscope.
      more: If you run out of tests, click her and answer her quiz question to get 2 more.

  where.patients:
    label: where the patients are
    examples:
      - patients
      - wheres the patients
      - where are the sick people
      - how do i get to the patients
      - i cant find anyone whos sick
      - which building are the patients in
      - are the patients in the infirmary
      - where are the people who got ill
      - which way to the sick people
      - wheres the diver
      - where are they keeping the sick ones
      - i cant find the mechanic
      - take me to the patients
      - where did the sick people go
      - the people in the beds where are they
      - are the sick people in the white building
      - wat room are the patients in
      - idk where the patients are
      - where is the bird watcher
      - Where can I find the patients?
      - ok im supposed to interview sick people but i dont see any
      - hey everyone keeps saying people are sick so where are they
      - um i only found two patients wheres the other one
      - so the ones who caught it where do i find them
      - lol nobody in this room looks sick where are the patients
      - wait i need to go back to the sick guy where was he
      - im done in the kitchen now where were the patients again
      - sick people where
      - where the sick ppl at
      - help me find the patients
      - are the patients with the nurse
      - sick people
      - where are the victims
      - im looking for the infected people
      - which door has the patients
      - the patients arent in here
      - i need to visit the patients
      - show me where the sick workers are
      - where is everybody that doesnt feel good
      - who is sick and where are they
      - wheres the pukers
      - not the nurse the ones who are ill
      - payshunts were
      - victims location
      - where is the peoples with sick
      - it says everyones getting ill but ive walked all over and everyone i see looks fine so where are they
      - cant find a single sick person in this game
      - where do the infected spawn
      - i dont need their symptoms yet just where they are
      - where are the dying people
      - bed people where
      - okay so which building are the ill ones in
      - wares the pashents at
      - the poisoned ones are where
      - sickos whereabouts
      - are the sick guys in the kitchen or where
      - track down the diver for me
      - which room has the people who caught it
      - i search the enfermos
      - wheres the patience
      - no not the cook, the ones who got sick, where
      - where is the bird watcher lying
      - take me to the barfing crew
      - where did they put the bodies of the sick ppl
      - the ill mechanic is in which house
    replies:
      - All three patients are in the infirmary, the white building with the green cross.
      - The sick people are resting in the infirmary, farthest left on the path. There are three of them.
      - Look for the green cross. The three patients are inside that building, with the nurse.
      - {say: "The three patients are right here in the infirmary. Click each one to talk.", when: [place is infirmary]}
    simple: The sick people are in the white building with the green cross.
    follow_ups:
      why: They're resting where the nurse can care for them. Their stories are some of your best evidence.
      more: The patients are a diver, a mechanic and a bird watcher. Ask each one how they feel and what they ate. Listen for what all three have in common.
