topics:
  circuit:
    label: what a circuit is
    examples:
      - what is a circuit
      - define electric circuit
      - what parts do i need to make a circuit
      - why does it have to be a loop
      - what does closed circuit mean
      - what is an open circuit
      - explain how circuits work
      - what makes a circuit complete
      - does the wire have to go back to the battery
      - can i light a bulb with a path that only goes one way
      - i don't get circuits
      - open versus closed loop
      - what happens if there is a gap in the loop
      - tell me about circuits
      - why does electricity need a complete path
    replies:
      - A circuit is a loop that charge can flow around. It needs a source, such as a battery, and an unbroken path from one end of the source to the other.
      - Charge keeps flowing only around a complete loop, called a closed circuit. One gap makes it an open circuit, and the flow stops.
    simple: A circuit is a loop. If the loop is broken, nothing flows.
    follow_ups:
      why: Charge cannot cross a gap of air at such a low voltage, so it stops all around the loop.
      more: "Most circuits also have a load: a part like a bulb or motor that puts the energy to use."
      example: A flashlight is a battery, a switch and a bulb in one loop.

  current:
    label: current
    examples:
      - what is current
      - what does electric current mean
      - what is an amp
      - what is flowing in the wires
      - do electrons move through the wire
      - what unit is current in
      - does current get used up
      - which way does electricity flow
      - is there less current after the bulb
      - explain amperes
      - what are electrons doing in there
      - define current
      - what does the A stand for
      - is electricity like water in a pipe
      - what is the flow of charge called
    replies:
      - "Current is how much charge passes a point each second, measured in amperes, or amps (A). It is not used up: as much leaves a bulb as goes in."
      - Current is the flow of charge, in amps (A). In a wire, electrons drift from the negative end toward the positive end, and none are used up.
    simple: Current is how much electricity flows past each second.
    follow_ups:
      why: The battery pushes on electrons that are already in the wire. They have nowhere to go but around the loop.
      more: Diagrams show current going from positive to negative. That rule was chosen before electrons were discovered.
      example: A small flashlight bulb carries about 0.3 amps.

  voltage:
    label: voltage
    examples:
      - what is voltage
      - what is a volt
      - what does the V mean
      - what pushes the electrons
      - what is potential difference
      - explain volts to me
      - how is voltage different from current
      - are volts and amps the same thing
      - what does 9 volts mean
      - what unit is voltage in
      - define voltage
      - is voltage like pressure
      - what does high voltage mean
      - why does it say 1.5 V
      - i don't understand voltage
    replies:
      - Voltage is the energy given to each bit of charge, measured in volts (V). Think of voltage as the push, and current as the flow that it causes.
      - Voltage is like the push that drives current around a circuit. More volts means that each bit of charge carries more energy.
    simple: Voltage is the push. Current is the flow.
    follow_ups:
      why: Charge has more energy at one end of a battery than at the other. That difference drives it around the loop.
      more: Voltage is always between two points, so it is also called potential difference.
      example: An AA battery gives 1.5 volts. A car battery gives about 12.

  resistance:
    label: resistance
    examples:
      - what is resistance
      - what does a resistor do
      - what is an ohm
      - why would you want a resistor
      - what slows down the current
      - does a longer wire resist more
      - does the thickness of the wire matter
      - what is the thing with colored stripes for
      - what unit is resistance in
      - define resistance
      - what does the omega sign mean
      - how do resistors work
      - why do thin wires resist more
      - what makes it hard for charge to get through
      - tell me about resistors
    replies:
      - Resistance is how hard it is for current to get through something, measured in ohms. A resistor adds resistance to keep the current small.
      - Resistance holds back current, and is measured in ohms. Resistors have a set amount of it, and long, thin wires have more than short, thick ones.
    simple: Resistance makes it harder for electricity to flow.
    follow_ups:
      why: Moving electrons bump into the atoms of the material and pass energy to them, which warms it up.
      more: A metal's resistance also rises as it gets hotter.
      example: A toaster's wires have enough resistance to glow red hot.

  ohms_law:
    label: Ohm's law
    examples:
      - what is ohm's law
      - how do i calculate the current
      - what is the formula
      - what does V = IR mean
      - how do i work out resistance from volts and amps
      - how are voltage current and resistance related
      - do i multiply or divide
      - what equation should i use
      - what happens to the current if i double the voltage
      - how do i solve for voltage
      - what is the I in the equation
      - explain the triangle with V I and R
      - 6 volts and 3 ohms is how many amps
      - how do i do the math
      - if resistance doubles what does the current do
    replies:
      - Ohm's law says voltage = current x resistance, or V = I x R. To find the current, divide the volts by the ohms.
      - "Use V = I x R: volts equal amps times ohms. Doubling the voltage doubles the current, and doubling the resistance halves it."
    simple: More push gives more flow. More resistance gives less flow.
    follow_ups:
      why: Voltage drives the current and resistance holds it back, so the current depends on both.
      more: To find the resistance, divide the volts by the amps.
      example: With 12 volts across 4 ohms, the current is 12 / 4 = 3 amps.

  battery:
    label: batteries
    examples:
      - how does a battery work
      - what does the battery do
      - what is inside a battery
      - why do batteries die
      - where does the energy come from
      - what are the plus and minus ends
      - what is a cell
      - do batteries run out of electrons
      - what is a terminal
      - what kind of energy is stored in a battery
      - how do rechargeable batteries work
      - why do we need a battery
      - what is the power source
      - what makes a battery go flat
      - tell me about batteries
    replies:
      - A battery stores chemical energy. Reactions inside push electrons out of its negative end and take them in at its positive end, until the chemicals are used up.
      - A battery turns chemical energy into electrical energy, pushing charge between its two terminals. It dies when its chemicals run out, not its electrons.
    simple: A battery uses chemicals to push electricity around.
    follow_ups:
      why: One material inside gives up electrons easily and another takes them. The electrons can only get across through your circuit.
      more: Recharging runs the reaction backward. Only batteries marked rechargeable can do that safely.
      example: A lemon with a zinc nail and a copper strip in it is a weak battery.

  bulb:
    label: how a bulb works
    examples:
      - how does a light bulb work
      - what makes the bulb glow
      - what is a filament
      - why does the bulb get hot
      - what is inside a bulb
      - how does electricity turn into light
      - what is the little wire in the lamp
      - how do lamps make light
      - why do bulbs burn out
      - what energy change happens in a bulb
      - what is an LED
      - are LEDs different from normal bulbs
      - why is the bulb warm
      - tell me about light bulbs
      - what is the filament made of
    replies:
      - Current heats a thin tungsten wire, the filament, until it glows. The bulb turns electrical energy into light and heat. An LED makes light with far less heat.
      - A bulb's thin filament gets so hot from the current that it glows, and in time it wears through. LEDs have no filament, so they stay cooler.
    simple: Electricity makes a tiny wire so hot that it glows.
    follow_ups:
      why: The filament has much more resistance than the wires, so that is where the energy is given off.
      more: The glass keeps oxygen out. In air, the hot filament would burn up at once.
      example: A toaster wire glows in the same way, but it is only hot enough to look red.

  switch:
    label: switches
    examples:
      - what does a switch do
      - how does a switch work
      - why does the light go off when i flip the switch
      - where should the switch go
      - does it matter which side the switch is on
      - what is inside a light switch
      - is an open switch on or off
      - how do i turn it on and off
      - do i need a switch
      - what happens when i close the switch
      - how does a button work
      - what is the lever for
      - explain switches
      - can i stop the light without pulling out a wire
      - tell me about the on off thing
    replies:
      - A switch opens and closes a gap. Closed is on, and open is off. It works anywhere in the loop that it controls.
      - Closing a switch joins two pieces of metal, so current flows. Opening it leaves a gap, which stops the whole loop, wherever the switch is.
    simple: A switch is like a drawbridge. When it is open, nothing gets across.
    follow_ups:
      why: Current needs an unbroken loop, so one gap anywhere stops it.
      more: On one branch of a parallel circuit, a switch controls only that branch.
      example: A doorbell button is a switch that stays closed only while you press it.

  materials:
    label: conductors and insulators
    examples:
      - what is a conductor
      - what is an insulator
      - which materials let electricity through
      - why are wires made of copper
      - why are wires covered in plastic
      - does rubber conduct
      - would a paper clip work as a wire
      - can electricity go through wood
      - do all metals conduct
      - conductor versus insulator
      - does water conduct electricity
      - what materials block current
      - will aluminum foil work
      - is glass an insulator
      - does pencil lead conduct
    replies:
      - Conductors, such as metals, graphite and salty water, let current through easily. Insulators, such as plastic, rubber, glass and dry wood, do not.
      - Metals like copper are conductors, and so are pencil graphite and tap water, though weaker. Plastic, rubber, glass and dry wood are insulators, which block current.
    simple: Metal lets electricity through. Plastic and rubber stop it.
    follow_ups:
      why: Metals have electrons that are free to move. In an insulator, the electrons are held tightly.
      more: Pure water barely conducts. It is the salts dissolved in it that carry the current.
      example: A charging cable has copper inside to carry current, and plastic outside to keep it in.

  series:
    label: series circuits
    examples:
      - what is a series circuit
      - what does in series mean
      - how do i wire bulbs in series
      - what happens if one bulb breaks in series
      - why do all the lights go out when one dies
      - two bulbs in a row
      - is current the same everywhere in series
      - what is a circuit with only one path
      - explain series
      - do bulbs in series share the voltage
      - how do resistors add in series
      - why does the whole string of lights stop working
      - define series circuit
      - what if i put them one after another
      - tell me about series wiring
    replies:
      - In a series circuit the parts sit one after another on one path. They carry the same current and share the voltage. If one breaks, they all stop.
      - Series means a single loop with no branches. The resistances add up, the voltage is shared, and a break anywhere turns everything off.
    simple: Series means one path. If one bulb goes out, they all do.
    follow_ups:
      why: There is only one path, so all of the charge has to go through every part.
      more: Two matching bulbs in series each get half of the battery's voltage.
      example: Old strings of holiday lights were in series, so one bad bulb darkened them all.

  parallel:
    label: parallel circuits
    examples:
      - what is a parallel circuit
      - what does in parallel mean
      - how do i wire bulbs in parallel
      - why does the other bulb stay on
      - what is a branch
      - how are houses wired
      - does the current split at a junction
      - what is a circuit with more than one path
      - explain parallel
      - is voltage the same on each branch
      - how is parallel different from series
      - what happens if one bulb breaks in parallel
      - define parallel circuit
      - can each bulb have its own loop
      - why is parallel better for homes
    replies:
      - A parallel circuit has branches, where a series circuit has one path. Each branch gets the full voltage, and if one breaks, the others keep working.
      - In parallel, each part has its own path to the battery. The current splits between the branches, and each works by itself, like the lights in a home.
    simple: Parallel means more than one path. One bulb can go out while the rest stay on.
    follow_ups:
      why: Each branch makes its own complete loop with the battery.
      more: Each branch that you add draws more current, so the battery runs down sooner.
      example: You can turn off your bedroom light and the fridge keeps running.

  brightness:
    label: how bright a bulb is
    examples:
      - how do i make the bulb brighter
      - why is my bulb so dim
      - what changes the brightness
      - why did the bulbs get dimmer
      - will two batteries make it brighter
      - how can i dim the light
      - why is one brighter than the other
      - does adding more bulbs make them weaker
      - my light is really faint
      - what if i add another battery
      - how do i get more light
      - which setup is the brightest
      - the bulb is barely glowing
      - does more current mean brighter
      - can a bulb be too bright
    replies:
      - A bulb is brighter when more current goes through it. Another battery in series brightens it, and another bulb or resistor in series dims it.
      - Brightness depends on the current. Raise the voltage or lower the resistance for more light, but too much voltage burns a bulb out.
    simple: More current makes a brighter bulb.
    follow_ups:
      why: More current and voltage bring more energy to the filament each second.
      more: Bulbs in parallel stay bright, because each gets the full voltage.
      example: A flashlight grows dim as its batteries wear out and give less voltage.

  short_circuit:
    label: short circuits and fuses
    examples:
      - what is a short circuit
      - why is my battery getting hot
      - what if i connect both ends of the battery with just a wire
      - what does it mean to short something
      - why is a short dangerous
      - what does a fuse do
      - what is a circuit breaker
      - can wires start a fire
      - the wire is heating up
      - why did the fuse blow
      - what happens if a wire skips the bulb
      - explain short circuits
      - it smells like burning
      - how do fuses protect things
      - why does a breaker trip
    replies:
      - A short circuit is a path with almost no resistance, so a huge current heats the wires. Fuses and breakers cut it off. If anything gets hot, open the switch and tell your teacher.
      - When a wire skips the load, too much current flows and can start a fire. That is a short circuit, which a fuse or breaker stops. Don't touch hot parts, and tell your teacher.
    simple: A short is a shortcut that lets too much electricity flow. Things get hot, so tell your teacher.
    follow_ups:
      why: With almost no resistance, there is nothing to keep the current small.
      more: A fuse melts and must be replaced. A breaker flips open and can be reset.
      example: A frayed cord can short when its two bare wires touch.

  meters:
    label: ammeters and voltmeters
    examples:
      - what is an ammeter
      - what is a voltmeter
      - how do i measure the current
      - how do i measure voltage
      - where does the ammeter go
      - how do i hook up the voltmeter
      - how do i use a multimeter
      - which meter should i use
      - why does the meter show a negative number
      - where do the probes go
      - what tool measures amps
      - does the meter go in series or across
      - how do i take a reading
      - what do the red and black leads do
      - ammeter versus voltmeter
    replies:
      - An ammeter measures current and goes in the loop, in series. A voltmeter measures voltage and goes across a part. A negative reading means that the leads are swapped.
      - Put an ammeter in series to read amps, and a voltmeter across a part to read volts. The red lead goes toward the battery's positive end.
    simple: An ammeter goes in the loop. A voltmeter goes on both sides of a part.
    follow_ups:
      why: Current has to pass through a meter to be counted, while voltage compares two points.
      more: "A multimeter does both jobs. Never put an ammeter straight across a battery: that makes a short circuit."
      example: Touch a voltmeter's leads to the ends of a new AA battery, and it reads about 1.5 volts.

  safety:
    label: electrical safety
    examples:
      - can i get shocked
      - is this safe to touch
      - can a small battery hurt me
      - can i try this with a wall outlet
      - why is electricity dangerous
      - what are the safety rules
      - is it ok if my hands are wet
      - will it zap me
      - can i plug my wires into the socket
      - how do people get electrocuted
      - is it safe to do this at home
      - can i touch the bare wire
      - why keep hair dryers away from the bath
      - how do i stay safe with electricity
      - are power lines dangerous
    replies:
      - A classroom battery's voltage is too low to shock you, but wall outlets and power lines can kill. Use only the kit's batteries, with dry hands.
      - Small batteries are safe to handle, though a short can make them hot. Never experiment with a wall outlet, and keep electricity away from water.
    simple: Small batteries are OK. Never use a wall outlet.
    follow_ups:
      why: A high voltage can push enough current through a body to burn it or stop the heart.
      more: Wet skin has much less resistance than dry skin, so more current gets through.
      example: An outlet gives 120 volts or more, at least 80 times as much as an AA battery.

  hint:
    label: what to try next
    does: hint
    examples:
      - give me a hint
      - i am stuck
      - what should i do next
      - help me
      - what do i do now
      - my bulb won't light
      - it isn't working
      - where do i start
      - can i have a clue
      - what should i build
      - i don't know what to try
      - nothing is happening
      - what is the next step
      - just tell me the answer
      - another hint please
    replies:
      - You've built everything. Can you think where a switch would turn off only one bulb?

  recap:
    label: what you have done so far
    does: recap
    examples:
      - what have i done so far
      - give me a recap
      - sum up my progress
      - where was i
      - remind me what i built
      - how far along am i
      - what did i finish
      - how am i doing
      - which circuits have i made
      - summarize my work
      - what did we do last time
      - catch me up
      - show my progress
      - what have i completed
      - go over what i did
    replies:
      - The goal is to light one bulb, then two in series, then two in parallel.
      - {say: "So far you have built: {built}.", when: [built]}
