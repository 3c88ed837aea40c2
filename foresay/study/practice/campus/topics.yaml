topics:
  # Timetable
  view_timetable:
    examples:
      - what classes do i have on tuesday
      - show me my timetable
      - i need a copy of my son's weekly schedule
      - whats my next lesson
      - what have i got after lunch
      - can you pull up my schedule for tomorrow
      - do i have chemistry today or is that thursday
      - timetable please
      - i never got the sheet that says which subject i have when
      - which period is my spanish class
    replies:
      - Your timetable is under My Week in the portal.
  find_classroom:
    examples:
      - where is room b204
      - i cant find my history classroom
      - which building is the physics lab in
      - how do i get to the pottery studio from the main hall
      - what room is algebra in
      - im lost and supposed to be in french
      - directions to lecture room 3
      - is c12 upstairs or downstairs
      - my schedule says annex 5 and i have no clue where that is
      - where does the grade 7 english class meet
    replies:
      - Room numbers start with the building letter, and each entrance has a map.
  switch_class:
    examples:
      - can i switch from french to german
      - i want to move to a different math class
      - how do i swap my elective
      - my daughter would like to change from drama to art
      - put me in the morning biology section instead
      - is it too late to change classes
      - id rather do robotics than woodwork can i trade
      - transfer me to honors english
      - this set is way too easy for him could he go up to the harder group
      - class change form
    replies:
      - Ask your advisor for a class change form in the first two weeks.
  drop_class:
    examples:
      - i want to drop physics
      - how do i withdraw from a course
      - take economics off my schedule
      - can i quit latin and just have a free period
      - whats the deadline for dropping a class
      - my son has too many subjects and needs to give one up
      - i dont want to take statistics any more
      - remove me from the evening coding course
      - drop a class
      - am i allowed to stop doing french altogether
    replies:
      - You can drop an elective until week four with your advisor's approval.
  class_canceled:
    examples:
      - is math canceled today
      - are classes still on with all this snow
      - the teacher hasnt shown up is the lesson off
      - any cancellations this afternoon
      - i heard theres no biology tomorrow is that true
      - is school closed because of the storm
      - has period 5 been called off
      - do we still have history if the teacher is away
      - which lessons arent running today
      - snow day?
    replies:
      - Canceled lessons are listed on the portal by 7:30 each morning.
  term_dates:
    examples:
      - when does the fall term start
      - what day does camp end
      - dates for spring break
      - when is the last day of school
      - how long is the winter vacation
      - i need the academic calendar so we can book flights
      - when do we come back after the holidays
      - what week does the second summer block begin
      - is there a half term in october
      - term dates
    replies:
      - The calendar page lists the first and last day of every term and break.
  bell_times:
    examples:
      - what time does school start in the morning
      - when does the last bell ring
      - how long is each period
      - what time does second period end
      - bell schedule
      - when is morning break
      - what time do lessons finish on wednesdays
      - how many minutes do we get between classes
      - i need to know when the kids are let out each day
      - when is first bell
    replies:
      - First bell is at 8:20, periods last 50 minutes and the day ends at 3:30.
  report_absence:
    examples:
      - my son wont be in school today
      - i need to report an absence
      - she will miss thursday and friday for a family wedding
      - how do i call my child in sick
      - mark me absent tomorrow
      - we are keeping our daughter home this week
      - who do i tell if im going to miss a whole day
      - absence note for monday
      - he was off yesterday and i forgot to let anyone know
      - please excuse my twins from classes on the 14th
    replies:
      - Report an absence on the attendance page before 9 am.
  late_arrival_pass:
    examples:
      - im going to be late for first period
      - where do i get a late pass
      - my daughter will arrive around 10 after the dentist
      - i overslept what do i do
      - do i need to sign in if i come after the bell
      - tardy slip
      - we are stuck in traffic he will be twenty minutes late
      - i just got here and class already started
      - can you tell my teacher im running behind
      - whats the procedure for arriving late
    replies:
      - Sign in at the front office for a late pass.
  # Homework and grades
  homework_due_date:
    examples:
      - when is the history essay due
      - what homework is due tomorrow
      - deadline for the science project
      - do i have to hand in the math sheet by friday
      - how long do we have to finish the book report
      - is anything due this week
      - i forgot what day the lab write up has to be in
      - due date for french
      - my son says his poster isnt needed until monday is that right
      - what time tonight does the assignment close
    replies:
      - Each assignment shows its due date on the class page.
  homework_extension:
    examples:
      - can i get an extension on my essay
      - i need more time for the science project
      - is it ok to hand in my homework two days late
      - please push back my deadline
      - i was sick all weekend and wont finish the report in time
      - how do i ask for extra days on an assignment
      - could my daughter have until monday for her book review
      - extension request
      - theres no way ill get the lab done by tomorrow can it wait
      - who can move my due date
    replies:
      - Ask your teacher for an extension before the due date.
  submit_homework:
    examples:
      - how do i submit my homework
      - where do i upload my essay
      - can i email my assignment to the teacher
      - i finished the worksheet where does it go
      - turn in my lab report
      - what file type should i hand the project in as
      - is there a drop box for paper homework
      - i cant find the submit button for the math task
      - how does my son send in his work from home
      - do i hand it in online or on paper
    replies:
      - Open the assignment on the class page and choose Upload.
  check_grades:
    examples:
      - what did i get on the math test
      - show my grades
      - how is my daughter doing in science
      - whats my gpa right now
      - am i passing english
      - have the quiz marks been posted
      - where can parents look at scores
      - i want to see my average in history
      - did my essay get marked yet
      - current grade in biology
    replies:
      - Current marks are under Grades in the portal.
  dispute_grade:
    examples:
      - i think my test was marked wrong
      - how do i appeal a grade
      - my essay deserved better than a c
      - the teacher added up my points incorrectly
      - can someone else regrade my paper
      - i got a zero for homework i definitely handed in
      - we want to challenge our son's final mark
      - this grade is unfair
      - request a remark
      - the portal says 62 but my paper says 82
    replies:
      - Ask for a grade review within ten days of getting the mark.
  report_card_copy:
    examples:
      - i need a copy of my report card
      - how do i order a transcript
      - can you send my official records to a college
      - we never received the end of term report
      - download last year's report card
      - the new school wants my daughter's academic record
      - transcript request
      - can i get a stamped copy of my results
      - please mail a second school report to her father
      - where do i get a pdf of my transcript
    replies:
      - The registrar issues report cards and transcripts in three working days.
  book_tutor:
    examples:
      - i need a tutor for algebra
      - can someone help me study chemistry after school
      - book a tutoring slot on thursday
      - my son is struggling with reading and needs extra support
      - is there peer tutoring
      - id like one on one help with my essays
      - how do i sign up for homework help
      - find me a french tutor
      - im falling behind in physics who can go over it with me
      - extra math coaching
    replies:
      - Book a free tutor at the learning center.
  exam_dates:
    examples:
      - when is the biology final
      - what day is my math exam
      - exam timetable
      - when do midterms start
      - is the history test this week or next
      - what time does the english paper begin
      - i need the dates of my daughter's exams
      - how many days until finals
      - do i have any tests on monday
      - when is the french oral
    replies:
      - The exam calendar is posted a month ahead under Exams.
  retake_exam:
    examples:
      - can i retake the math test
      - i failed chemistry is there a resit
      - i missed the exam and need to make it up
      - how do i sign up for a retake
      - is there a second chance at the final
      - my son was ill on test day can he sit it another time
      - i want to redo my quiz for a better score
      - makeup exam
      - how many times can you repeat a test
      - register me for the french resit
    replies:
      - Retakes run on Saturday mornings; register with your teacher.
  # Library
  renew_book:
    examples:
      - renew my library book
      - can i keep this novel another two weeks
      - i havent finished my book and its due tomorrow
      - how do i extend a library loan
      - please renew everything on my card
      - how many times can i renew
      - i need the atlas for a bit longer
      - can i do renewals online
      - my daughter wants to hang on to her library books over the break
      - push back the return date on my book
    replies:
      - Renew a book twice from your library account, unless someone has reserved it.
  reserve_book:
    examples:
      - can i reserve a book
      - put a hold on the new dragon novel for me
      - the book i want is checked out can i be next
      - add me to the waiting list for the biology study guide
      - how do i request a title someone else has
      - save a copy of the class novel for me until friday
      - reserve the world atlas
      - id like the library to set aside a book for my son
      - tell me when the third book in the series comes back i want it
      - place a hold
    replies:
      - Place a hold in the catalog and we will tell you when the book is ready.
  return_book:
    examples:
      - where do i return library books
      - im done with this book where does it go
      - is there a book drop
      - can i give books back when the library is closed
      - i want to return three novels
      - can a friend bring my library book back for me
      - how do i check a book back in
      - we found a library book at home can we mail it back
      - returns box location
      - do i hand borrowed books to the librarian or put them on the shelf
    replies:
      - Use the returns slot beside the library door at any hour.
  overdue_fine:
    examples:
      - how much is my library fine
      - my book is a week overdue what do i owe
      - whats the late fee per day for books
      - pay my overdue fine
      - do you charge if a book comes back late
      - i got a notice about library charges
      - can my late book penalty be waived
      - why do i owe the library 3 dollars
      - my son forgot to return a novel for a month how bad is the fine
      - overdue fees
    replies:
      - Overdue books cost 10 cents a day, payable at the library desk.
  lost_library_book:
    examples:
      - i lost a library book
      - i cant find the novel i borrowed anywhere
      - my library book fell in the lake
      - how much to replace a lost book
      - the dog chewed up my daughter's library book
      - i spilled juice all over a borrowed book
      - can i buy a new copy instead of paying for the one i lost
      - report a missing library book
      - i think i left the library's atlas on a plane
      - some pages got ripped out of the book i checked out
    replies:
      - Tell the librarian; you can pay for a lost or ruined book or replace it.
  library_hours:
    examples:
      - when does the library open
      - is the library open on sunday
      - what time does the library close tonight
      - library hours
      - can i go to the library before first period
      - how late can i stay in the library during exams
      - is the library shut over the holidays
      - are the reading rooms open right now
      - i want to get some books after dinner will it still be open
      - weekend opening times for the library
    replies:
      - The library is open 8 to 8 on weekdays and 10 to 4 on weekends.
  book_study_room:
    examples:
      - book a study room for 4pm
      - can i reserve a quiet room in the library
      - we need a space for our group project tomorrow
      - are any study rooms free right now
      - how long can i book a study room for
      - i want a private desk to revise at on saturday
      - reserve a room for five people to study
      - study pod booking
      - is there a library room with a whiteboard we can get for an hour
      - hold a carrel for me this evening
    replies:
      - Study rooms can be booked for two hours at the library desk.
  book_recommendation:
    examples:
      - recommend me a good book
      - what should i read next
      - any good mystery novels for a 12 year old
      - i liked the hunger games what else would i enjoy
      - suggest something short and funny to read
      - my son hates reading what might get him started
      - whats popular in the library right now
      - need a fantasy series for the summer
      - can the librarian pick something for me
      - book ideas please
    replies:
      - The librarians keep reading lists by age and genre.
  borrowing_limit:
    examples:
      - how many books can i borrow at once
      - whats the checkout limit
      - can i take out ten books
      - is there a maximum number of library loans
      - i already have five books can i get another
      - do staff get to borrow more items than students
      - max books per card
      - how many comics am i allowed to have out
      - does a dvd count toward my borrowing limit
      - can my limit be raised for a research project
    replies:
      - Students may have six library items out at once.
  # Cafeteria
  cafeteria_menu:
    examples:
      - whats for lunch today
      - show me the dinner menu
      - is it pizza on friday
      - what are they serving for breakfast tomorrow
      - this week's cafeteria menu
      - whats the soup today
      - i want to see what the kids are eating this week
      - any dessert tonight
      - what food is there in the dining hall
      - are we having tacos again
    replies:
      - This week's menu is on the portal and at the dining hall door.
  cafeteria_hours:
    examples:
      - what time is dinner
      - when does the cafeteria open
      - is breakfast still being served
      - how late can i get lunch
      - dining hall hours on weekends
      - when do they stop serving supper
      - is the canteen open right now
      - meal times
      - i have practice until 7 will the cafeteria be closed by then
      - what time is sunday brunch
    replies:
      - Breakfast is at 7, lunch at 12 and dinner at 6, each for 90 minutes.
  meal_card_balance:
    examples:
      - how much is left on my meal card
      - check my lunch balance
      - do i have enough money for dinner
      - whats my son's cafeteria account at
      - how many meal swipes do i have left
      - meal card balance
      - is my lunch account empty
      - where can i see my remaining dining credit
      - i want to know if my daughter is running low on lunch money
      - tell me whats on my food card
    replies:
      - Your meal card balance shows at the register and under Meals in the portal.
  top_up_meal_card:
    examples:
      - add 20 dollars to my meal card
      - how do i top up my lunch account
      - i need to put more money on my son's cafeteria card
      - can i reload my dining card with cash
      - set up automatic top ups for meals
      - where is the machine to load lunch money
      - my meal card is empty how do i refill it
      - top up
      - can grandparents add funds to a lunch account
      - whats the minimum i can load on the food card
    replies:
      - Add money under Meals in the portal or at the cafeteria kiosk.
  lost_meal_card:
    examples:
      - i lost my meal card
      - my lunch card is missing
      - how do i get a replacement cafeteria card
      - someone stole my dining card please block it
      - my meal card snapped in half
      - i cant find my food card and its nearly lunch
      - my son has misplaced his canteen card again
      - new meal card please
      - how much does it cost to replace a lunch card
      - freeze my meal card i dropped it somewhere
    replies:
      - The cafeteria office will freeze a lost card and print a new one.
  food_allergens:
    examples:
      - does the curry have nuts in it
      - is there gluten in the soup
      - where can i see allergen information for meals
      - which dishes today contain dairy
      - is the kitchen peanut free
      - im allergic to eggs is the cake safe
      - what are the ingredients in the veggie burger
      - do the buns have sesame
      - allergy labels in the cafeteria
      - are the fries cooked in the same oil as the shrimp
    replies:
      - Each dish has an allergen label, and the servers have full ingredient lists.
  special_diet_request:
    examples:
      - i need vegetarian meals
      - can you put my daughter down for halal food
      - how do i request a special diet
      - ive gone vegan can the kitchen cater for me
      - we keep kosher can that be arranged
      - sign me up for gluten free meals every day
      - my son needs a low sugar meal plan
      - dietary request form
      - i dont eat pork please note that for my meals
      - can i switch to the meat free meal plan
    replies:
      - Fill in the diet form and the kitchen will cook for you from the next day.
  food_complaint:
    examples:
      - my lunch was cold
      - there was a hair in my pasta
      - i want to complain about the food
      - the chicken was raw in the middle
      - portions are way too small
      - the milk at breakfast was sour
      - who do i tell that dinner was disgusting
      - my daughter says the meals are terrible
      - the bread had mold on it
      - cafeteria complaint
    replies:
      - Sorry about that. Tell the cafeteria manager or use the feedback box.
  order_packed_lunch:
    examples:
      - can i order a packed lunch for tomorrow
      - i need a bag lunch on friday
      - ill miss lunch can i get a sandwich to take with me
      - order 15 boxed lunches for the team
      - how do i request a meal to go
      - can the kitchen pack something for my son to eat on the road
      - sack lunch please
      - whats the cutoff for ordering packed lunches
      - we need picnic lunches for our cabin on saturday
      - id like a takeaway lunch instead of eating in the hall
    replies:
      - Order a packed lunch by 6 pm the day before and collect it at breakfast.
  # Buses
  bus_departure_times:
    examples:
      - when does the next bus leave
      - what time is the last bus to town
      - bus schedule for route 4
      - when is the morning pickup on our street
      - do buses run on sunday
      - how often does the campus bus go
      - what time does the activity bus depart after practice
      - i need the bus timetable
      - first bus on saturday
      - when do the afternoon buses pull out
    replies:
      - Bus times are posted at the bus loop and under Transport.
  bus_running_late:
    examples:
      - the bus hasnt come yet
      - is route 7 running late
      - weve been waiting at the stop for 25 minutes
      - where is my daughter's bus right now
      - any bus delays this morning
      - bus was due at 7:40 and theres no sign of it
      - track the number 3 bus
      - my son should have been dropped off by now
      - did the bus break down
      - how much longer until the bus gets here its already late
    replies:
      - The live bus map under Transport shows any delay.
  find_bus_stop:
    examples:
      - where is the nearest bus stop
      - where do i catch the bus to town
      - which stop is closest to maple street
      - where does route 5 pick up
      - i cant find the bus loop
      - does the bus stop near the public library
      - map of bus stops
      - where should my son wait in the morning
      - which bay does my bus leave from
      - where will the kids be dropped off
    replies:
      - Enter your address under Transport to see the nearest stop.
  change_bus_route:
    examples:
      - we moved and need a different bus route
      - can i switch to bus 6
      - change my daughter's drop off to her grandmother's house
      - i want to ride a different bus on fridays
      - how do i change my assigned stop
      - put my son on the same bus as his sister
      - can i take my friend's bus home tomorrow instead of mine
      - route change request
      - please move our pickup to oak avenue
      - he lives with his dad every other week and needs another route then
    replies:
      - Send the route change form to the transport office three days ahead.
  get_bus_pass:
    examples:
      - how do i get a bus pass
      - i want to sign my son up for the school bus
      - how much is a term bus pass
      - apply for a travel card
      - my bus pass expired i need a new one
      - where do i buy bus tickets
      - can staff get a pass for the campus bus
      - register for school transport
      - what do i need to bring to get my bus card
      - id like to start taking the bus next month
    replies:
      - Apply for a bus pass at the transport office with a photo.
  left_item_on_bus:
    examples:
      - i left my bag on the bus
      - my son forgot his jacket on route 3
      - did the driver find a phone
      - bus lost and found
      - i think my glasses are still on the morning bus
      - how do i get back something i left on the bus
      - my trumpet is on the back seat of bus 8
      - lost my water bottle on the ride home
      - has anyone handed in a blue lunchbox from the bus
      - i got off without my backpack
    replies:
      - Things found on buses are kept at the transport office for a month.
  report_bus_behavior:
    examples:
      - the bus driver was speeding
      - kids are fighting on my bus
      - i want to report bullying on route 6
      - the driver yelled at my daughter
      - older students keep throwing things on the bus
      - complaint about a bus driver
      - someone on the bus keeps kicking me and taking my seat
      - our driver was texting while driving
      - my son is being picked on during the ride home
      - people were vaping at the back of the bus
    replies:
      - Give the transport office the route, date and what happened.
  airport_shuttle:
    examples:
      - is there a shuttle to the airport
      - my son lands at 3pm can someone pick him up
      - book an airport transfer for saturday
      - how do i get from the airport to camp
      - i need a ride to catch my flight home
      - how much is the airport bus
      - do you collect campers from the terminal
      - airport pickup
      - my flight leaves at 6am can the school drive me
      - reserve two seats on the airport van
    replies:
      - Book the airport shuttle a week ahead with your flight number.
  cancel_bus_seat:
    examples:
      - my son wont take the bus today
      - cancel my bus seat
      - we dont need school transport any more
      - im driving her home so take her off the bus list
      - tell the driver not to stop for us tomorrow
      - i want to give up my place on the bus
      - no pickup needed next week
      - how do i end our bus service
      - ill be biking from now on so i dont need the bus
      - skip our stop on friday we have a ride
    replies:
      - Tell the transport office which days you will not ride.
  # Laptops and accounts
  reset_password:
    examples:
      - i forgot my password
      - reset my password
      - how do i change my portal password
      - cant remember my login for school email
      - send me a password reset link
      - i need a new password
      - my password expired
      - someone knows my password and i want a different one
      - my son has no idea what his passcode is
      - where do i set a new password for the parent portal
    replies:
      - Choose Forgot password on the sign-in page.
  locked_account:
    examples:
      - my account is locked
      - it says too many login attempts
      - unlock my school account
      - i got locked out of the portal
      - why is my account disabled
      - i know my password but it says account suspended
      - how long until the lockout ends
      - my daughter's login has been blocked
      - typed it wrong five times and now it wont let me try
      - please reactivate my email account
    replies:
      - Accounts unlock after 30 minutes, or the IT desk can unlock yours now.
  connect_wifi:
    examples:
      - how do i connect to the wifi
      - whats the wifi password
      - which network should i join
      - get my phone on the campus internet
      - is there guest wifi for parents
      - i need to set up wireless on my tablet
      - wifi name
      - how do i get online in the dorm
      - can i put my game console on the network
      - just arrived and want to hook my laptop up to the internet
    replies:
      - Join the Campus network and sign in with your school account.
  slow_internet:
    examples:
      - the wifi is so slow
      - internet keeps dropping in my dorm
      - is the network down
      - videos wont stop buffering
      - im connected but nothing loads
      - terrible signal in the science block
      - the wifi cuts out every few minutes
      - my calls home keep freezing because of the connection
      - internet outage in cabin 6
      - pages take forever to open today
    replies:
      - Tell the IT desk where you are and they will check the signal.
  laptop_repair:
    examples:
      - my laptop screen is cracked
      - my school computer wont turn on
      - i spilled water on my keyboard
      - where do i get my laptop fixed
      - some keys fell off my chromebook
      - the trackpad stopped working
      - my son dropped his laptop and the hinge broke
      - laptop repair
      - my computer keeps crashing with a blue screen
      - the fan is really loud and it overheats
    replies:
      - Bring the laptop to the IT desk for repair.
  borrow_laptop:
    examples:
      - can i borrow a laptop
      - i left my computer at home and need one for today
      - do you have loaner chromebooks
      - i need a spare laptop while mine is away
      - how long can i keep a loan laptop
      - my daughter doesnt have a computer can the school lend one
      - check out a tablet for the weekend
      - loaner laptop
      - i need ten laptops for my class on tuesday
      - is there a device i can use for the exam
    replies:
      - The IT desk lends laptops for up to a week.
  borrow_charger:
    examples:
      - can i borrow a charger
      - my laptop is about to die and i forgot my cable
      - do you have a spare usb c charger
      - i need a power adapter for my chromebook
      - anyone lend phone chargers
      - left my charger at home
      - where can i get a charging cord for an hour
      - loan charger
      - battery at 3 percent and nothing to plug it in with
      - are there power banks to borrow
    replies:
      - Chargers are lent for the day at the IT desk.
  install_software:
    examples:
      - how do i install photoshop on my school laptop
      - i need python put on my computer
      - it asks for an admin to install an app
      - can i get microsoft office
      - where do i download the graphing program
      - request new software
      - my teacher says we need a video editor installed
      - am i allowed to add apps to the chromebook
      - install zoom please
      - is there a student license for the cad program
    replies:
      - Approved programs are in the Software Center; ask IT for others.
  unblock_website:
    examples:
      - a website i need is blocked
      - can you unblock youtube for my project
      - the filter wont let me open a research page
      - why is this site restricted
      - request access to a blocked site
      - it says this page is not allowed on the school network
      - please whitelist a site for my class
      - i get access denied on a news website
      - the firewall is stopping my homework link
      - unblock a page
    replies:
      - Send IT the address and why you need it.
  how_to_print:
    examples:
      - how do i print
      - where is the nearest printer
      - i need to print my essay
      - can i print in color
      - how do i add the school printer to my laptop
      - print from my phone
      - how much does printing cost per page
      - i want a paper copy of my slides
      - how do i do double sided
      - sent something to the printer how do i release it
    replies:
      - Send your file to Campus Print and tap your card at any printer.
  # Sports
  team_tryouts:
    examples:
      - when are soccer tryouts
      - how do i get on the basketball team
      - i want to try out for volleyball
      - can my daughter join the swim team
      - sign me up for track trials
      - is it too late to go out for baseball
      - what do you have to do at tennis tryouts
      - team selection dates
      - can beginners make the rowing squad
      - id like to play for the school in hockey
    replies:
      - Tryouts are in the first week of each season; sign up at the gym.
  sports_practice_times:
    examples:
      - what time is soccer practice
      - when does the basketball team train
      - is there volleyball practice today
      - what days is track training
      - when does football practice end so i can pick him up
      - practice schedule for swim team
      - do we have morning training tomorrow
      - how long is tennis practice
      - when is the next hockey workout
      - what time does coach want us there for drills
    replies:
      - Team practice times are on the board in the gym.
  next_match:
    examples:
      - when is the next soccer game
      - who are we playing on saturday
      - is friday's match home or away
      - basketball fixtures
      - what time is kickoff
      - i want to come watch my son play when is his next game
      - where is the swim meet this weekend
      - season schedule for volleyball games
      - are there any matches this week
      - when is the tennis tournament
    replies:
      - Upcoming games are listed on the athletics page.
  match_result:
    examples:
      - did we win the soccer game
      - what was the score last night
      - basketball results
      - who won the swim meet
      - how did the volleyball team do on saturday
      - final score of the football match
      - did our school lose again
      - where did we place in the track meet
      - i missed the game how did it end
      - who scored in yesterday's match
    replies:
      - Scores go on the athletics page the same evening.
  book_court:
    examples:
      - book a tennis court for 5pm
      - can we reserve the gym on saturday
      - is the basketball court free tonight
      - i want the soccer field for an hour
      - how do i book a squash court
      - we need somewhere to play badminton after dinner can you hold a court
      - court reservation
      - can staff book the sports hall
      - reserve the turf for our cabin on sunday
      - any slots left on the volleyball sand pit
    replies:
      - Book courts and fields by the hour at the sports office.
  borrow_sports_equipment:
    examples:
      - can i borrow a basketball
      - where do i get tennis rackets
      - i need a helmet and pads for today
      - do you lend out soccer balls
      - check out a frisbee
      - we want to borrow bats and gloves for the afternoon
      - is there spare sports gear i can use
      - forgot my goggles can i borrow a pair
      - how do i sign out ping pong paddles
      - equipment loan for badminton
    replies:
      - Sign out balls, rackets and helmets at the equipment shed.
  pool_hours:
    examples:
      - when is the pool open
      - what time is free swim
      - can i swim on sunday morning
      - pool hours
      - is the pool open right now
      - how late can we swim
      - when are the lanes open for laps
      - what time does the swimming pool close
      - id like to go for a dip before breakfast is it open
      - when can staff use the pool
    replies:
      - Free swim is from 4 to 6 every day.
  swim_test:
    examples:
      - do i have to take a swim test
      - what is on the swimming test
      - how do i get my deep end wristband
      - when can my son do the swim check
      - i failed the swim test can i try again
      - how far do you have to swim to be allowed in the lake
      - book a swim assessment
      - do i need to prove i can swim before kayaking
      - how long do we tread water for the test
      - swim test
    replies:
      - The swim test is 50 meters and two minutes of treading water, held each Monday.
  team_uniform:
    examples:
      - where do i get my team jersey
      - my soccer uniform is too small
      - when are basketball kits handed out
      - can i choose my shirt number
      - i need new team shorts
      - what size jersey should i order for my son
      - do we give the uniform back after the season
      - team kit
      - i havent received my track singlet
      - can i swap my volleyball top for a large
    replies:
      - The sports office hands out and swaps team uniforms.
  # Music and clubs
  join_club:
    examples:
      - how do i join the chess club
      - sign me up for robotics club
      - i want to be in the debate society
      - can my daughter join art club midyear
      - is there room in the cooking club for one more
      - add me to the photography group
      - club sign up
      - id like to become a member of the eco club
      - can i just show up to anime club or do i register
      - enroll my son in coding club
    replies:
      - Sign up on the clubs page or just come to a meeting.
  leave_club:
    examples:
      - i want to quit chess club
      - how do i leave a club
      - take me off the debate list
      - my son doesnt want to go to robotics any more
      - cancel my film society membership
      - i dont have time for art club now
      - can i drop out of the eco group
      - remove me from drama club
      - withdraw my daughter from after school coding
      - do i have to tell someone if i stop going to a club
    replies:
      - Tell the club leader, or choose Leave on the clubs page.
  start_club:
    examples:
      - how do i start a new club
      - i want to set up a baking club
      - can students create their own society
      - how many members do you need to form a club
      - theres no manga club can i make one
      - new club proposal form
      - do i need a teacher to sponsor the club im starting
      - my friends and i want to launch a skateboarding group
      - who approves new clubs
      - im a teacher and would like to run a new birdwatching club
    replies:
      - A new club needs five members, a staff sponsor and a short proposal.
  list_clubs:
    examples:
      - what clubs are there
      - list of after school activities
      - is there a chess club
      - show me all the societies
      - what extracurriculars do you offer for grade 6
      - do you have any science clubs
      - what can my son do after lessons
      - which clubs run on tuesdays
      - im looking for something creative what groups exist
      - club directory
    replies:
      - The clubs page lists every club and what it does.
  music_lessons:
    examples:
      - i want piano lessons
      - how do i sign up for guitar lessons
      - do you offer singing tuition
      - my daughter would like to learn violin
      - how much are private drum lessons
      - is there a flute teacher
      - book a trumpet lesson for wednesday
      - music lessons
      - can a total beginner learn cello here
      - i need someone to teach me saxophone
    replies:
      - Book weekly music lessons at the music office.
  rent_instrument:
    examples:
      - can i rent a violin
      - i need to borrow a trumpet for the term
      - how much is it to hire a cello
      - does the school lend instruments
      - my son doesnt own a clarinet can he use one of yours
      - instrument rental
      - are there guitars i can take to my dorm
      - i forgot my flute is there a spare
      - rent a half size violin for my daughter
      - whats the deposit on a loan saxophone
    replies:
      - The music office rents instruments by the term.
  book_practice_room:
    examples:
      - book a music practice room
      - is there a piano i can use at 4
      - our band needs somewhere to rehearse
      - reserve a soundproof room for tomorrow
      - where can i practice drums without bothering people
      - are any practice rooms free tonight
      - i want the rehearsal studio for an hour
      - how long can i book a music room for
      - my daughter needs a room to play her violin each morning
      - practice room booking
    replies:
      - Book a music practice room on the sheet outside the music office.
  concert_tickets:
    examples:
      - how do i get tickets for the spring concert
      - two seats for the school musical please
      - how much are tickets to the play
      - is the choir concert sold out
      - can i buy tickets at the door for the recital
      - we want to come and watch the talent show do we need to book
      - concert tickets
      - how many tickets does each family get for the show
      - reserve front row for friday's performance
      - where is the box office
    replies:
      - Tickets for concerts and plays are at the box office and online.
  audition_sign_up:
    examples:
      - when are auditions for the musical
      - i want to try out for the choir
      - how do i audition for orchestra
      - what should i prepare for the play audition
      - sign me up for a jazz band audition
      - my daughter wants a part in the school play
      - do i need a monologue to be considered for the cast
      - audition slots
      - can i try for a solo in the concert
      - how do i get into the talent show as a performer
    replies:
      - Pick an audition slot on the board outside the theater.
  # Dorms and laundry
  change_roommate:
    examples:
      - i want a different roommate
      - can i change rooms
      - my roommate and i dont get along
      - move me to another cabin
      - my daughter is unhappy with who she shares with
      - can i swap bunks to be in my friend's cabin
      - room change request
      - i cant live with this person any more
      - is it possible to switch to a single
      - how do i transfer to a different dorm
    replies:
      - Talk to your dorm parent about moving rooms.
  locked_out_of_room:
    examples:
      - im locked out of my room
      - i lost my dorm key
      - left my key inside and the door shut
      - can someone let me into my cabin
      - my keycard wont open my door
      - i need a spare room key
      - stuck in the hallway in a towel with no key
      - who has the master key for east hall
      - my roommate locked the door and left and i cant get in
      - replacement dorm key
    replies:
      - The dorm desk can let you in and issue a spare key.
  room_repair:
    examples:
      - the light in my room is broken
      - our toilet is clogged
      - the sink is leaking in cabin 4
      - my bunk ladder is loose
      - can maintenance fix my window
      - the shower on our floor wont drain
      - theres water dripping from my ceiling
      - dorm repair request
      - my closet door came off
      - the outlet by my desk doesnt work
    replies:
      - Report it to the dorm desk and maintenance will come within a day.
  room_temperature:
    examples:
      - my room is freezing
      - its too hot in our cabin
      - can you turn up the heat in the dorm
      - the air conditioning is too cold
      - how do i adjust the thermostat
      - i cant sleep because its boiling in here
      - can we get a fan for our room
      - the radiator is on full blast
      - my son says his dorm is cold at night
      - when does the heating come on
    replies:
      - The dorm desk can adjust the heating and lend fans or blankets.
  curfew_time:
    examples:
      - what time is curfew
      - when is lights out
      - how late can i stay out on saturday
      - when do we have to be back in the dorm
      - is bedtime later for older campers
      - what time do the dorm doors lock
      - curfew on weekends
      - when do the kids go to bed
      - do seniors get a later curfew
      - what time is evening room check
    replies:
      - Be in your dorm by 9:30; lights out is at 10.
  noise_complaint:
    examples:
      - the room next door is too loud
      - people are shouting in the hallway and i cant sleep
      - noise complaint
      - someone is blasting music upstairs
      - can you tell cabin 7 to keep it down
      - my neighbors bang on the wall all night
      - its quiet hours and theres a party going on
      - i cant study with all the racket on my floor
      - my daughter is kept awake by noisy kids in her dorm
      - who do i call about noise at midnight
    replies:
      - Call the dorm parent on duty, who will deal with the noise.
  how_to_do_laundry:
    examples:
      - how do i do my laundry
      - where are the washing machines
      - do the washers take coins
      - i have no clean clothes left what do i do
      - which setting should i use on the dryer
      - how do campers get their clothes washed
      - do i need my own detergent
      - laundry room location
      - what day is laundry collected from our cabin
      - how much does a load cost
    replies:
      - Each dorm has free washers in the basement; bring your own detergent.
  laundry_machine_broken:
    examples:
      - the washing machine is broken
      - dryer 3 isnt heating
      - the washer ate my quarters
      - my clothes are stuck in the machine and the door wont open
      - water is leaking all over the laundry room
      - the washer stopped mid cycle
      - error code on the dryer
      - report a broken washer in south hall
      - the machine wont spin and everything is soaking
      - none of the dryers work
    replies:
      - Report the machine's number to the dorm desk and use another.
  missing_laundry:
    examples:
      - my laundry is missing
      - someone took my clothes out of the dryer
      - my laundry bag never came back
      - half my socks disappeared in the wash
      - i got someone else's clothes back instead of mine
      - my son's hoodie didnt return from the laundry
      - where does unclaimed washing go
      - lost clothes in the laundry room
      - i left a load in the washer and now its gone
      - two towels are missing from my wash
    replies:
      - Check the laundry room's lost basket, then tell the dorm desk.
  # Camp shop and fees
  shop_hours:
    examples:
      - when is the camp shop open
      - what time does the store close
      - is the shop open on sunday
      - shop hours
      - can i go to the campus store after dinner
      - is the trading post open right now
      - will the gift shop be open on pickup day
      - when does the tuck shop open
      - how early can i buy things at the store
      - does the shop shut for lunch
    replies:
      - The camp shop is open from 10 to 5, Monday to Saturday.
  shop_item_in_stock:
    examples:
      - does the shop sell toothpaste
      - do you have camp hoodies in medium
      - can i buy stamps at the store
      - are water bottles back in stock
      - i need to buy a flashlight
      - does the store carry calculators
      - what snacks does the shop have
      - is there sunscreen for sale on campus
      - any camp t shirts left in kids sizes
      - where can i buy a notebook
    replies:
      - The shop's page shows what is in stock and what it costs.
  shop_return_item:
    examples:
      - i want to return a hoodie i bought
      - can i exchange this t shirt for a bigger size
      - the flashlight from the shop doesnt work i want my money back
      - whats the store's return policy
      - i bought the wrong calculator can i take it back
      - return without a receipt
      - can i swap the cap i got yesterday for another color
      - the water bottle you sold me leaks
      - refund for a shop purchase
      - my daughter bought two of the same sweatshirt and wants to give one back
    replies:
      - The shop takes back unused items within 30 days.
  fees_owed:
    examples:
      - how much do i owe for this term
      - whats my tuition balance
      - are our camp fees all paid up
      - show me my latest bill
      - how much is still outstanding
      - what is the amount of the next installment
      - do we owe the school anything
      - fee balance
      - i want to check whats left to pay for my son's boarding
      - is there an unpaid invoice on our account
    replies:
      - Your balance and due dates are under Billing.
  pay_fees:
    examples:
      - how do i pay tuition
      - i want to pay the camp fees
      - can i pay the bill by credit card
      - where do i send a check
      - bank details for a fee transfer
      - make a payment of 500 toward boarding
      - can i set up autopay for school fees
      - pay my invoice
      - do you accept cash for the deposit
      - id like to settle our account today
    replies:
      - Pay under Billing by card or bank transfer, or by check at the office.
  fee_refund:
    examples:
      - can i get a refund on camp fees
      - we are leaving early do we get money back
      - i was charged twice for tuition
      - is the deposit refundable
      - how do i claim back an overpayment
      - my son cant attend after all and we want our payment returned
      - tuition refund policy
      - when will my fee refund arrive
      - please reimburse the unused weeks of boarding
      - we paid too much last term
    replies:
      - Ask the billing office; refunds take ten working days.
  financial_aid:
    examples:
      - do you offer financial aid
      - we cant afford the fees
      - how do i apply for a scholarship
      - are there bursaries for low income families
      - i lost my job and need help with tuition
      - is there a reduced rate for camp if money is tight
      - financial assistance form
      - whats the deadline for aid applications
      - do we qualify for a fee waiver
      - any grants to cover boarding
    replies:
      - Apply for aid under Billing; all applications are confidential.
  payment_receipt:
    examples:
      - i need a receipt for the camp fees
      - can you send proof of payment
      - where do i download a tax statement for tuition
      - my employer wants a receipt for the summer program
      - i paid last week but got no confirmation
      - email me a copy of my receipt
      - statement of everything we paid last year
      - receipt please
      - i need paperwork for the childcare tax credit
      - can i get a letter showing the fees were paid
    replies:
      - Download receipts and tax statements under Billing.
  # Nurse's office
  feeling_sick:
    examples:
      - i feel sick
      - my stomach hurts
      - i think i have a fever
      - i threw up after breakfast
      - ive had a bad headache all day
      - my throat is sore and i keep coughing
      - im dizzy and dont feel well
      - a camper in my cabin is vomiting
      - i might be coming down with the flu
      - need to see the nurse i feel awful
    replies:
      - Go to the nurse now, or ask any adult to take you.
  report_injury:
    examples:
      - i twisted my ankle
      - i cut my finger and its bleeding
      - someone fell off the climbing wall
      - i need an ice pack for my knee
      - i hit my head on the bunk
      - i think my wrist is broken
      - got a splinter i cant get out
      - burned my hand at the campfire
      - a kid is hurt on the soccer field
      - need a bandage
    replies:
      - Tell the nearest adult and go to the nurse; for a serious injury call emergency services.
  nurse_hours:
    examples:
      - when is the nurse's office open
      - is the nurse in on weekends
      - what time does the health center close
      - is there a nurse on duty at night
      - nurse hours
      - when can i drop in to the infirmary
      - is the clinic open right now
      - what days is the doctor on campus
      - how early does the nurse get in
      - can i see the nurse at lunchtime or is it closed
    replies:
      - The nurse's office is open 7 am to 9 pm, with a nurse on call overnight.
  drop_off_medication:
    examples:
      - where do i drop off my son's medication
      - my daughter is bringing an inhaler who do we give it to
      - do pills have to be in the original bottle
      - can i mail a prescription refill to the nurse
      - i need to hand in my medicine
      - can the nurse keep insulin in the fridge
      - medication check in
      - do vitamins have to be turned in too
      - were bringing more of his tablets on sunday who takes them
      - can i leave a spare epipen with the health center
    replies:
      - Hand medicine to the nurse in its original, labeled box.
  medication_dose_time:
    examples:
      - when do i go to take my meds
      - what time is evening medication
      - did my son get his pill this morning
      - i missed my lunchtime dose
      - when does the nurse give out daily medicine
      - can my daughter take her tablet at 8 instead of 7
      - med call times
      - when is my next dose
      - he needs his medicine with breakfast is that when you give it
      - what time do i come for my insulin
    replies:
      - The nurse gives daily medicine after each meal and at bedtime.
  submit_health_form:
    examples:
      - where do i send the health form
      - i need to upload vaccination records
      - is a physical required before camp
      - did you receive my son's medical form
      - when is the immunization paperwork due
      - update my daughter's medical history
      - health form
      - does our doctor have to sign the medical questionnaire
      - can i email the shot record
      - which medical documents do you need from us
    replies:
      - Upload health forms and vaccine records under Health in the portal.
  sports_excuse_note:
    examples:
      - i need a note to skip pe
      - can the nurse excuse me from swimming
      - my son cant do gym for two weeks
      - how do i get out of sports while my ankle heals
      - doctor says no running who do i give the note to
      - pe excuse
      - please let my daughter sit out of games today
      - i have a cast so i need to be exempt from phys ed
      - can a parent write an excuse for gym class
      - medical exemption from sports
    replies:
      - The nurse can write a note that excuses you from sports.
  talk_to_counselor:
    examples:
      - i want to talk to a counselor
      - im really homesick
      - i feel anxious all the time
      - can i book time with the school therapist
      - my daughter seems very down and needs someone to talk to
      - im so stressed i cant cope
      - is there mental health support
      - i feel lonely here
      - i keep crying and miss my family
      - need someone to talk to privately about my feelings
    replies:
      - A counselor is in the health center every day, and you can just walk in.
  # Field trips
  upcoming_trips:
    examples:
      - what field trips are coming up
      - where are we going on the next trip
      - are there any outings this month
      - list of excursions for grade 7
      - when is the museum trip
      - is there a trip this weekend
      - what off campus visits are planned for the summer
      - trip calendar
      - will the kids go anywhere this term
      - do we get to go to a theme park this year
    replies:
      - The trips page lists this term's outings.
  trip_sign_up:
    examples:
      - sign me up for the zoo trip
      - how do i register for the ski trip
      - i want to go on the canoe outing
      - are there spots left on the museum visit
      - put my son down for the beach day
      - can i still join saturday's excursion
      - add me to the waiting list for the theme park
      - trip registration
      - book two places on the aquarium trip
      - my daughter would like to come on the overnight hike
    replies:
      - Sign up on the trips page while places last.
  cancel_trip_place:
    examples:
      - i cant go on the trip any more
      - cancel my place on the zoo trip
      - take my son off the ski trip list
      - how do i back out of the canoe outing
      - i changed my mind about the museum visit
      - my daughter wont be joining friday's excursion
      - give my spot on the beach trip to someone else
      - withdraw from field trip
      - whats the last day to pull out of the overnight
      - id rather stay on campus than go on the hike i signed up for
    replies:
      - Cancel on the trips page so that someone else can go.
  trip_permission_slip:
    examples:
      - where do i get the permission slip
      - how do i sign the consent form for the trip
      - i lost my permission slip
      - can my mom give permission by email for the outing
      - when is the trip form due back
      - did you get my daughter's signed slip
      - do i need a parent signature to go to the museum
      - trip consent form
      - i want to authorize my son to go on the hike
      - who do i hand the rafting waiver to
    replies:
      - A parent can sign the permission slip online under Trips.
  trip_packing_list:
    examples:
      - what should i bring on the trip
      - packing list for the overnight hike
      - do i need a sleeping bag for the camping trip
      - what should my son wear to the farm visit
      - should i pack a swimsuit for friday's outing
      - do we need boots for the cave tour
      - what gear is needed for the canoe trip
      - how big a bag can i take on the excursion
      - can i bring my camera to the museum
      - what to pack for the ski trip
    replies:
      - Each trip's page has a packing list.
  trip_cost:
    examples:
      - how much is the ski trip
      - what does the zoo visit cost
      - is the museum trip free
      - price of the overnight excursion
      - are field trips included in the fees
      - do we pay extra for the rafting day
      - what is the charge for saturday's outing
      - trip cost
      - does the trip price cover the entry ticket
      - how expensive is the trip abroad
    replies:
      - Each trip's page shows its price and what that covers.
  trip_return_time:
    examples:
      - what time do we get back from the trip
      - when should i pick up my son after the zoo visit
      - will we be back before dinner from the museum
      - when does the ski group return
      - what time does the outing end
      - are the kids back from the hike yet
      - trip return time
      - how late will the theme park trip get in
      - what day do they come home from the overnight
      - i have practice at 4 will the excursion be over by then
    replies:
      - Return times are on the trip's page, with updates on the day.
  volunteer_chaperone:
    examples:
      - can i chaperone the zoo trip
      - do you need parent volunteers for the outing
      - id like to come along and help on the museum visit
      - how do i become a trip chaperone
      - do chaperones need a background check
      - im a teacher and can supervise on saturday's excursion
      - volunteer for a field trip
      - can a grandparent help out on the farm trip
      - put me down as an adult helper for the hike
      - are you short of grown ups for the beach day
    replies:
      - Adults can volunteer on the trips page after a background check.
  # Everyday
  hello:
    examples:
      - hello
      - hi
      - hey there
      - good morning
      - hiya
      - good afternoon help desk
      - yo
      - hi is anyone there
      - hello how are you
      - evening
    replies:
      - Hello! What can I help you with?
  goodbye:
    examples:
      - bye
      - goodbye
      - see you later
      - thats all for now
      - gotta go
      - good night
      - talk to you tomorrow
      - im done here bye
      - catch you later
      - have a nice day
    replies:
      - Goodbye, and have a good day.
  thanks:
    examples:
      - thanks
      - thank you
      - thanks so much
      - that was really helpful
      - cheers
      - i appreciate it
      - thx
      - great thanks for sorting that
      - youre a lifesaver
      - many thanks for your help
    replies:
      - You're welcome!
  who_are_you:
    examples:
      - who are you
      - whats your name
      - are you a robot
      - am i talking to a real person
      - what are you
      - introduce yourself
      - is this a bot or a human
      - who am i chatting with
      - tell me about yourself
      - are you an ai
    replies:
      - I'm {agent}, the campus help desk's automated assistant.
