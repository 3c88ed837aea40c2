topics:
  howto.goal:
    label: the goal of the game
    examples:
      - goal
      - objective
      - whats the point
      - what is this game about
      - how do i win
      - how do u beat this game
      - what are we trying to do here
      - whats my mission
      - why am i on this island
      - wat is the goal
      - is there a way to win
      - do i have to find out why people are sick
      - am i supposed to be a detective or something
      - explain the game
      - how does this game work
      - how do you play
      - what are the rules
      - whats the story
      - i dont get the point of this game
      - nobody told me what the game is about
      - whats my job here
      - what mystery am i solving
      - what do we have to figure out
      - tell me the main objective
      - can u explain what the whole thing is for
      - is the point to cure everybody
      - what does it take to win
      - how does the game end
      - instructions
      - whats going on on this island
      - i was absent yesterday and everyone already started so what is this game even about
      - ok so i just got off a boat and theres buildings, whats the point of all this
      - my teacher just said play it and didnt say how u win
      - hey pip quick question what am i trying to accomplish overall
      - lol this looks kinda cool but whats the actual goal
      - so like i walk around and stuff but what is it all for
      - sorry i skipped the intro whats the mission
      - wait before i start how do you beat it
      - how to win
      - whats the main quest
      - what kind of game is this
      - can you lose this game
      - what do i need to solve to finish the game
      - purpose of the game
      - why did they send me here
      - What is the goal of this game?
      - idk what this game is about
      - what happened here
      - whats the big problem we gotta fix
      - how do i get the dub
      - is this a mystery game
      - what r we investigating
      - whats my role
      - give me the backstory
      - what counts as winning
    replies:
      - People at this station are getting sick. Your goal is to work out the disease, where it came from and how to treat it, then hand in your worksheet.
      - You're the disease detective! Interview people, test foods and read books. You win by handing in the right disease, source and treatment.
      - There's an outbreak on the island. Gather evidence to answer three questions. What's the disease? What's its source? How can it be treated or prevented?
    simple: Find out what is making people sick and how to help them.
    follow_ups:
      why: Until someone finds the cause, more people could get sick, and the nurse can't choose the right treatment.
      more: The infirmary has the patients, the kitchen has foods to sample, the lab has tools, and the library has disease books. You can visit them in any order.

  howto.move:
    label: how to move around
    examples:
      - move
      - controls
      - how do i walk
      - how do u move around
      - how do i go inside a building
      - it wont let me go in
      - my guy wont move
      - do i use the arrow keys
      - is it wasd
      - what buttons make me walk
      - how do i open the door
      - cant get through the door
      - how to enter
      - how do i get out of this room
      - how do i go back outside
      - wheres the exit
      - im trapped in here how do i leave the building
      - can i use the mouse to walk
      - how do i make my character go left
      - walking
      - the arrows arent doing anything
      - my person is just standing there
      - what do i press to go in
      - can i go in the houses
      - do i click where i wanna go
      - how do i get from one room to another
      - is there a way to run
      - explain how to get around
      - how do i exit the lab
      - im at the kitchen door and it wont open
      - ok so i was typing to you and now my person wont walk anymore
      - hey um this is prob a dumb question but how do i move
      - i been standing on the dock for like five minutes how do u go anywhere
      - im done talking to these people now how do i get out of here
      - my friend is already inside and i cant even get my dude to walk
      - bruh i keep bumping the door how do i actually go in
      - wait i never played on a laptop which keys move you
      - so i found the library but how do i enter it
      - How do I move my character?
      - wat keys to move
      - idk how to walk
      - go inside how
      - help me get in the building
      - why cant i move
      - how do i control the little person
      - which key opens doors
      - way out of this room
      - can i walk with the keyboard
      - how do i go back to the dock
      - movement keys
      - i need to get outside
      - how do i steer this guy
      - tell me how to go right
      - do i hit enter to go in
      - how do you leave a room
    replies:
      - Click a door, person or thing and you'll walk over to it. To leave a room, click the Exit door on the left.
      - Walk with the arrow keys and press Enter or Space beside a door to go through. If you've been chatting, press Tab first to get back to the game.
      - The easiest way is to click where you want to go, like a building's door. Arrow keys work too. Each room's Exit is on the left.
    simple: Click a door to go through it.
    follow_ups:
      why: The clues are spread across four buildings. If the keys aren't moving you, the chat box may be active, so press Tab.
      more: Tab switches between the game and the chat box, and Esc closes a panel. Every Exit takes you back to the dock.

  howto.talk:
    label: how to talk to people
    examples:
      - talk
      - interview
      - how do i talk to people
      - how do u talk to the nurse
      - it wont let me talk to the cook
      - can i speak to the patients
      - what button is talk
      - how do i ask the scientist something
      - do i click on them to talk
      - how do i start a conversation
      - she wont say anything
      - the guy in the bed isnt answering me
      - how do i interview someone
      - can you talk to the characters
      - how to talk to npcs
      - do i type here to talk to the nurse
      - how do i ask them what they ate
      - im next to him and nothing happens
      - how do i get them to speak
      - is there a way to chat with the sick people
      - can i talk to someone twice
      - how do i hear what she said again
      - talking to people
      - what do i press to speak with somebody
      - how do i question the patients
      - how do i interact with a person
      - explain how interviews work
      - why wont the nurse talk to me
      - do the people here talk
      - how can i ask the lady who makes food a question
      - ok i found the sick people but like how do i make them talk
      - i typed hi to the nurse and you answered instead, how do i talk to her
      - so theres a lady standing here and i wanna ask her stuff how
      - lol i keep walking into this dude how do i get him to say something
      - my teacher said interview everyone but idk how
      - hey pip real quick how do u speak to the others
      - wait i clicked too fast can i ask the patient again
      - um im in the kitchen and i cant figure out how to talk to the chef
      - How do I talk to a character?
      - wat key to talk
      - idk how to speak to them
      - the diver keeps ignoring me
      - help me talk to her
      - how do i get dialogue
      - do i have to be close to talk
      - how do i say something to the scientist
      - convo with the cook how
      - can i ask the patients about their symptoms myself
      - tell me how to interview
      - speak to npc
      - i need to talk to him but i cant
      - how do i ask the mechanic what he ate
      - who can i talk to and how
      - how do i end the conversation with the nurse
      - does space make them talk
    replies:
      - Click a person and you'll walk over. Then pick a question to ask. This chat box is just for talking with me.
      - To talk to someone, click them and choose a question. You can also walk up with the arrow keys and press Enter or Space.
      - Just click the nurse, a patient, the cook or the scientist to start talking. Press Esc to close the panel afterward.
    simple: Click a person to talk to them.
    follow_ups:
      why: People know things that a scanner can't tell you, like how they feel and what they ate.
      more: You can click someone again if you missed something. I also keep track of the symptoms and foods you hear, so ask me for a recap.

  howto.pick_up:
    label: picking up and dropping samples
    examples:
      - pick up
      - drop
      - how do i pick stuff up
      - how do u grab things
      - it wont let me take the eggs
      - how do i get a sample
      - can i pick up the food
      - what button is grab
      - how do i drop something
      - i took the wrong thing how do i put it back
      - how do i collect samples
      - do i just click the milk to take it
      - cant grab the burger
      - how to take items
      - how do i get rid of the bread im holding
      - can i throw stuff away
      - how do i put this down
      - is there a way to carry the water
      - how do i take some chicken with me
      - collecting food
      - why cant i pick this up
      - what things can i take
      - how do i put food in my bag
      - how do i remove an item
      - wheres the drop button
      - i dont want the juice anymore
      - explain how to take a sample
      - how do i hold things
      - can i take the oysters to the lab
      - what do i press to get the lettuce
      - ok im in the kitchen and theres tons of food how do i take some
      - oops i grabbed like everything lol how do i drop it
      - the scientist said bring a sample but idk how to get one off the table
      - hey so i keep walking past the beans and i cant grab them
      - my friend has the eggs already how did she pick them up
      - wait i didnt mean to click that can i put it back
      - um how do u like get the food off the counter
      - so i wanna bring the milk with me but it just sits there
      - How do I pick up an item?
      - wat key picks things up
      - idk how to grab it
      - help me take the food
      - how do i yoink the burger
      - drop item
      - take sample
      - if i drop it can i get it again
      - how do i toss a sample
      - it wont let me drop anything
      - tell me how to collect stuff
      - can i grab more than one food
      - how do i let go of this
      - how do you snag a drink
      - i need to get some water but how
      - do i drag the food to pick it up
      - how do i ditch these beans
    replies:
      - Click a food or drink in the kitchen to put a sample in your backpack. To drop one, open the backpack and click Drop beside it.
      - To take a sample, click the food, or stand beside it and press Enter. Each sample has a Drop button in your backpack.
      - One click on any kitchen food collects a sample. Changed your mind? Open Backpack in the top bar and choose Drop.
    simple: Click a food to take it. Click Drop in your backpack to let it go.
    follow_ups:
      why: The scanner is in the lab and the food is in the kitchen, so you need to carry samples over.
      more: Only foods and drinks can be sampled. Taking a sample doesn't use a test; only scanning does.

  howto.backpack:
    label: the backpack
    examples:
      - backpack
      - inventory
      - how do i open my backpack
      - wheres my inventory
      - my bag
      - how do i see what im carrying
      - where did the food i picked up go
      - what is the backpack for
      - do i have a bag
      - it wont let me open my bag
      - what button is inventory
      - how do u check your items
      - whats in my backpack
      - where are my samples
      - can i see my stuff
      - how much can my backpack hold
      - is my bag full
      - how do i close the backpack
      - does the bag have a limit
      - show my items
      - i cant find my backpack
      - where is the stuff i collected
      - is there an inventory in this game
      - how does the bag work
      - explain the backpack
      - what am i holding
      - why is my backpack empty
      - bookbag
      - how to open inv
      - is it b for backpack
      - ok i clicked the eggs and they like vanished where did they go
      - hey so i got a bunch of food how do i look at it all
      - in my other game u press e for inventory what is it here
      - wait i forgot what i grabbed how do i check my bag
      - um the cook said it goes in my pack but where is that
      - lol i have no clue where my items are kept
      - so im at the lab now and i wanna see which samples i brought
      - sorry one more thing how do i look inside the backpack
      - How do I view my inventory?
      - wat does the backpack do
      - idk where my bag is
      - help me find my items
      - open backpack
      - how many things can i carry
      - do things stay in my bag
      - the thing that holds my stuff
      - tell me about the inventory
      - can i check what i picked up
      - where do samples get stored
      - backpack button not working
      - i need to get in my bag
      - wheres my loot
      - what goes in the backpack
      - do i have pockets or something
      - list of my items
    replies:
      - Click Backpack in the top bar, or press B while you're in the game. It shows every sample you're carrying.
      - Samples you collect go into your backpack. Open it from the top bar to see them or drop one.
      - Your backpack holds your food samples. Its button is at the top of the screen, and Esc closes it again.
    simple: Click Backpack at the top to see your things.
    follow_ups:
      why: The backpack lets you carry samples from the kitchen to the lab.
      more: You don't need to take a sample out to test it. Click the scanner or microscope, then choose the sample.

  howto.read:
    label: how to read books and posters
    examples:
      - read
      - open book
      - how do i read a book
      - how do u open the posters
      - it wont let me read it
      - can i read the books
      - what button is read
      - how do i look at the poster
      - do i click the book
      - the poster is too small to read
      - how do i close this book
      - how do i see whats written on the wall
      - book wont open
      - how to read stuff
      - can i zoom in on the poster
      - is there a way to open the things on the shelf
      - how do i get out of this page
      - reading books
      - can i read it again later
      - do the posters open
      - why cant i open this book
      - how do i look inside a book
      - explain how to read things
      - how do i make the words on the poster bigger
      - what do i press to read
      - how do i view the chart on the wall
      - can i take a book with me or just read it here
      - how do the books work
      - i cant see what the poster says
      - how do i get the book off the shelf to read
      - ok im in the library and theres a bunch of books but how do i open one
      - hey theres a paper on the wall and i wanna see what it says
      - the nurse said check the poster but idk how
      - um i finished reading how do i make the book go away
      - lol i keep walking by the shelf and nothing opens
      - so my teacher says we have to read the books how do u do that
      - wait i closed it by accident how do i open the poster again
      - i wanna look at the flu book but it isnt opening for me
      - How do I read the posters?
      - wat key opens books
      - idk how to read the books
      - help me open this poster
      - posters
      - are the books clickable
      - how do i look something up in a book
      - tell me how to open a book
      - i need to read this but i cant
      - how do i exit the reading
      - do i press enter on the book
      - how do you check out the posters
      - how do i switch to a different book
      - can u actually read these
      - how do i pull up the text
      - how do i open the salmonella book
      - stuck on the poster screen how do i close it
    replies:
      - Click a book or poster to open it. Press Esc to close it when you're done.
      - To read something, click it, or stand beside it and press Enter. Books are in the library, and posters hang in the other buildings.
      - Any book or poster opens with a click, and Esc closes it. You can come back and read it as often as you like.
    simple: Click a book or poster to read it.
    follow_ups:
      why: The books explain each disease, so you can match one to your evidence instead of guessing.
      more: In a disease book, look for the symptoms, the kind of microbe, how it spreads and the treatment.

  howto.scanner:
    label: how to use the scanner
    examples:
      - scanner
      - scan
      - how do i test food
      - how do u use the scanner
      - it wont let me scan
      - what does the testing machine do
      - how do i test a sample
      - can i test the milk
      - where do i put the sample to test it
      - the machine isnt working
      - what does clean mean on the scanner
      - it says clean what does that mean
      - the scan said contaminated what does that result tell me
      - what does a positive test mean
      - my test came back negative
      - how do i read the results
      - does clean mean its not the source
      - how do i check if food has germs
      - is there a way to tell if the eggs are bad
      - testing samples
      - wheres the scanner
      - do i need a sample before i scan
      - explain the scanner
      - how does the tester work
      - what do i press to run a test
      - why wont it test anything
      - can i scan people
      - does the scanner tell you the disease
      - what can i put in the machine
      - how to scan stuff
      - ok i got the chicken and im in the lab now how do i test it
      - hey theres this big machine and idk how to work it
      - so i scanned the bread and it said clean is that good or bad
      - um i clicked the scanner and theres nothing to choose
      - lol i carried these oysters all the way here how do i check them for germs
      - the scientist told me to run a test but she didnt say how
      - wait the machine flashed a result and i dont get what it means
      - my friend says u can test the drinks too how do i do that
      - How do I use the scanner?
      - wat does the scanner do
      - idk how to test things
      - help me scan this
      - test results
      - how do i analyze the water
      - the germ detector thing how does it work
      - tell me how testing works
      - i need to test the lettuce but how
      - is the scanner ever wrong
      - can i scan two foods at once
      - what is the scanner looking for
      - how do i start the scan
      - what does the result mean
      - how do you find out if a sample is contaminated
      - where do i test things
      - the beep boop machine how do i use it
    replies:
      - Bring a food sample to the lab, click the scanner, then click the sample. "Contaminated" means it found a pathogen, and "clean" means it didn't.
      - The scanner in the lab tests one kitchen sample at a time. Click it and choose a sample. Clean rules that food out; contaminated means it carries a pathogen.
      - {say: "Click the scanner in the lab, then a sample. Contaminated means a pathogen is there; clean means none was found. Tests left: {tests_left}.", when: [tests_left > 0]}
    simple: Click the scanner, then a food. Clean means no bad germs. Contaminated means bad germs.
    follow_ups:
      why: Contaminated food can look and smell normal, so a test is the only way to be sure.
      more: Each scan uses one test. The scanner can't tell you which pathogen it found, so take a contaminated sample to the microscope next.

  howto.tests_left:
    label: how many tests are left
    examples:
      - tests left
      - more tests
      - how many tests do i have
      - i ran out of tests
      - how do i get more scans
      - it says 0 tests
      - can i get more tests
      - is there a limit on scanning
      - how many times can i use the scanner
      - no more tests
      - out of scans
      - do i have any tests left
      - what happens if i run out
      - i used them all up
      - why do i only get 4
      - how many scans remaining
      - do the tests come back
      - who gives you extra tests
      - the machine says im out
      - can u give me another test
      - i wasted all my tests
      - how do i refill the scanner
      - is this my last test
      - are tests unlimited
      - where does it show how many tests i got
      - how many have i used
      - need more tries on the machine
      - do i lose if my tests are gone
      - it wont let me scan cuz i have none left
      - how do u earn tests
      - ok so i tested like everything and now it wont let me do any more
      - oops i used my last scan on the bread lol what now
      - hey before i scan this how many do i have left
      - my friend got 2 extra tests how did he do that
      - um the number at the top went to zero is that bad
      - bruh all four were clean and now im out of tests
      - wait do i have enough scans to check three more foods
      - so the scientist has a quiz does that get me more tests
      - How many tests are left?
      - wat if i use all the tests
      - idk how many scans i got
      - help im out of tests
      - scan limit
      - how many more foods can i test
      - only one test left
      - tell me my test count
      - can i buy more scans
      - does the scanner recharge
      - zero left
      - whats the max number of tests
      - i need more tests
      - how many chances do i get with the tester
      - why are the tests limited
      - is there a way to reset my scans
      - the scanner has no uses left
    replies:
      - You start with 4 tests, and the top bar shows how many are left. If you run out, answer the scientist's quiz question to get 2 more.
      - Check the top bar for your test count. When it reaches zero, the scientist in the lab gives you 2 more for answering her quiz question.
      - {say: "You have {tests_left} tests left. If you run out, the scientist's quiz question earns you 2 more.", when: [tests_left > 1]}
      - {say: "You have one test left, so choose carefully. After that, the scientist's quiz question earns you 2 more.", when: [tests_left = 1]}
      - {say: "You're out of tests for now. Click the scientist in the lab and answer her quiz question to get 2 more.", when: [last_scan, tests_left = 0]}
    simple: The top bar shows your tests. Out of tests? Ask the scientist.
    follow_ups:
      why: Real lab tests take time and supplies, so scientists use evidence to choose what to test first.
      more: Only the scanner uses tests. Talking, reading, taking samples and using the microscope are all free.

  howto.microscope:
    label: how to use the microscope
    examples:
      - microscope
      - scope
      - how do i use the microscope
      - how do u look at a sample up close
      - it wont let me use the microscope
      - what is the microscope for
      - can i put the eggs under the microscope
      - does the microscope use a test
      - wheres the microscope
      - the microscope isnt showing anything
      - how do i zoom in on the sample
      - the thing you look through how does it work
      - do i have to scan it before the microscope
      - how do i examine a sample
      - how do i see what kind of germ is in the food
      - what do i put on the slide
      - explain the microscope
      - why cant i pick my sample at the microscope
      - is the microscope free
      - using the microscope
      - what do i press to look in the microscope
      - how do i magnify it
      - can i look at clean food in the microscope
      - how does the zoomy thing work
      - do i need the microscope
      - microscope vs scanner whats the difference
      - how do i focus it
      - what am i looking for in the microscope
      - how many times can i use the microscope
      - how to examine
      - ok the milk came back contaminated so how do i look at it closer
      - hey theres a microscope on the table can i actually use it
      - um i clicked the microscope and nothing happened
      - we used these in class last year but how does the one in the game work with the lens
      - so the scientist said examine it but idk how
      - lol i keep clicking the scope and it says i need a sample
      - wait how do i get my sample under the lens
      - my friend saw little wiggly things in hers how do i look at mine
      - How do I work the microscope?
      - wat does the microscope do
      - idk how to use the scope
      - help me with the microscope
      - microscope not working
      - tell me how to look at the germs in my sample
      - i need to use the microscope but how
      - which samples go in the microscope
      - can i use the microscope with no tests
      - the magnifying thing in the lab
      - how do i make a slide
      - what will the microscope tell me
      - do i just click the microscope
      - how do you check the microbe type on a sample
      - can i look through it again
      - how do i close the microscope view
      - is there a way to view the sample magnified
    replies:
      - In the lab, click the microscope, then a sample that tested contaminated. You'll learn what kind of microbe is in it, and it costs no test.
      - Scan first, then look. Once a sample tests contaminated, click the microscope and choose it to find out if you're dealing with bacteria, a virus or a parasite.
      - The lab's microscope works on samples that the scanner found contaminated. Click it, then the sample. It's free to use.
    simple: Click the microscope. Then click a food that tested contaminated.
    follow_ups:
      why: Knowing the kind of microbe lets you rule out diseases caused by the other kinds.
      more: Bacteria and parasites show up under this microscope. Viruses are too small to see with it, and that's a clue too.

  howto.worksheet:
    label: the worksheet
    examples:
      - worksheet
      - the sheet
      - how do i open the worksheet
      - wheres my worksheet
      - how do u fill out the worksheet
      - it wont let me fill it in
      - what is the worksheet for
      - where do i write my answers
      - can i change what i picked on the worksheet
      - what button opens the form
      - what does source mean on the worksheet
      - what goes in the treatment row
      - do i have to fill in all three
      - how do i choose a disease on the sheet
      - i cant find the diagnosis form
      - do i type in the worksheet
      - explain the worksheet
      - how do i undo my choice
      - the paper with the three rows
      - filling in the chart
      - where do i put the disease
      - is there a place to record my diagnosis
      - how do i close the worksheet
      - why is my worksheet blank
      - is it w for worksheet
      - can i fill in part of it now
      - how do i mark the food i think it is
      - what are the rows for
      - how to edit worksheet
      - where do i enter the treatment
      - ok i think i know some of it so where do i write it down
      - hey the nurse keeps talking about a worksheet and i dont have one
      - oops i clicked the wrong disease on the form can i switch it
      - um my teacher said fill out the sheet is that in the game
      - so i opened the worksheet and theres a bunch of choices how does this work
      - lol i closed the answer sheet and now i cant get it back
      - wait do i pick one in each row or more
      - my friend has this page with disease and source on it how do i get there
      - How do I fill in the worksheet?
      - wat is the worksheet
      - idk how to do the sheet
      - help me open the form
      - open worksheet
      - worksheet wont open
      - tell me how the diagnosis sheet works
      - i need to fix my worksheet
      - can i look at the worksheet anytime
      - how do i select an option on it
      - what are the parts of the worksheet
      - how do you erase something on the sheet
      - diagnosis page
      - do i need to do the worksheet
      - how do i pull up the report
      - the thing where u pick the answers
      - when should i start filling in the form
    replies:
      - Click Worksheet in the top bar, or press W while you're in the game. Pick one choice in each row for disease, source and treatment.
      - Your worksheet opens from the top bar. Choose the disease, the source it came from and the treatment. You can change your choices as you learn more.
      - The worksheet has three rows, for what the illness is, where it came from and how to treat it. Open it at the top and click a choice in each.
    simple: Click Worksheet at the top. Pick one answer in each row.
    follow_ups:
      why: The worksheet pulls your evidence together into one diagnosis that the station can act on.
      more: The source is what carried the pathogen to the patients. The treatment is how to help them or stop the spread. Nothing is checked until you click Hand in.

  howto.submit:
    label: handing in your diagnosis
    examples:
      - submit
      - hand in
      - how do i turn it in
      - how do u submit the worksheet
      - it wont let me hand it in
      - who do i give my diagnosis to
      - wheres the submit button
      - im done with the sheet how do i send it
      - can i submit more than once
      - what happens if i turn in the wrong answer
      - do i give it to the nurse
      - how do i lock in my answer
      - how do i get my worksheet checked
      - is there a turn in button
      - how many tries do i get to submit
      - can i resubmit
      - explain how to hand it in
      - what do i press when my diagnosis is ready
      - turning it in
      - how do i make it my final answer
      - why wont it submit
      - did my diagnosis go through
      - where do i hand in the form
      - how do i report what i found to finish
      - can i turn it in early
      - do i get another try if its wrong
      - how do i confirm my choices
      - send answer
      - how to hand in diagnosis
      - the hand in button does nothing
      - ok i filled out all three rows so how do i turn this thing in
      - hey i think i solved it who do i tell
      - um i picked everything but nothing happened do i have to send it
      - so class is almost over and i need to submit how
      - lol i walked to the nurse with my sheet and she wont take it
      - wait if i hand it in and its wrong is it game over
      - my friend already turned hers in where do u click for that
      - alright im pretty sure about my answers how do i get them graded
      - How do I submit my diagnosis?
      - wat do i click to submit
      - idk how to turn it in
      - help me hand this in
      - ready to submit
      - tell me how to send in my worksheet
      - i need to turn in my answer
      - is there a penalty for submitting wrong
      - how do i submit again
      - where does the finished worksheet go
      - can i hand it in from anywhere
      - how do you finalize it
      - do i submit to you
      - when can i hand it in
      - i wanna turn in my report
      - how do i get the game to check my sheet
      - does it submit by itself
    replies:
      - Open the worksheet, make a choice in all three rows, then click Hand in. If it's not right, you'll get feedback and can try again.
      - The Hand in button is on your worksheet. Click it once you've picked a disease, a source and a treatment.
      - Ready? Click Worksheet in the top bar, check your three choices and click Hand in. A wrong diagnosis doesn't end the game.
    simple: Open the worksheet and click Hand in.
    follow_ups:
      why: Handing in is how you find out whether your diagnosis is right. I can't check it for you.
      more: If your diagnosis is wrong, read the feedback, look at your evidence again, change what doesn't fit and hand it in again.

  howto.save:
    label: saving your progress
    examples:
      - save
      - autosave
      - how do i save
      - does it save
      - will my progress be here tomorrow
      - wheres the save button
      - can i finish this another day
      - do i have to start over next time
      - it wont let me save
      - if i close it do i lose everything
      - how do u save the game
      - does this save by itself
      - can i come back later and keep going
      - will i still have my samples next class
      - is my worksheet saved
      - how do i continue from yesterday
      - what if i dont finish today
      - how do i load my game
      - saving
      - is it safe to close the tab
      - can i stop and pick up where i left off
      - will it remember what i did
      - is there a checkpoint
      - explain how saving works
      - what do i press to save
      - did it save
      - do i need to save before i quit
      - i dont want to lose my stuff
      - what if i refresh will it all be gone
      - how to save and exit
      - the bell is about to ring and im not done will it keep my stuff
      - hey my laptop is gonna die is my game saved
      - ok we have to pack up soon how do i save this
      - um im not here tomorrow can i keep going on friday
      - so i did a ton today and i really dont wanna redo it next time
      - wait before i log off does it keep my progress
      - my teacher says two minutes left can i finish it next class
      - lol i almost closed the window would that have erased everything
      - How do I save my progress?
      - wat happens to my game when i leave
      - idk how to save
      - help me save
      - save game
      - tell me if its saved
      - i need to save real quick
      - can i continue next week
      - will the clues i found still be there
      - does it reset every day
      - do we get to keep working on this tomorrow
      - how often does it save
      - can i take a break and resume later
      - will u remember my progress
      - is everything backed up
      - do i gotta finish in one sitting
      - how do you get back to your saved game
    replies:
      - Your progress saves itself, so there's no button to press. You can pick up where you left off another day.
      - No need to save. The game does it for you as you play.
      - It's all saved automatically. When you come back, ask me for a recap and we'll keep going.
    simple: The game saves by itself.
    follow_ups:
      why: A good investigation can take more than one class, so the game keeps your place.
      more: Next time, ask me what you've found so far and I'll remind you of your evidence.
