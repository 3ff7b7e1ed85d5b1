// Tockwell: the opening, the square, the inn and the shop.

=== tockwell ===
~ place = "Tockwell"
{tockwell == 1: -> opening}
-> END

=== opening ===
>>> picture afternoon
>>> wait 20
In Tockwell, tea is at four. It has never been earlier, and people still talk about the man who asked.
But nine days ago the Great Clock stopped, and the afternoon stopped with it.
It has been <color=gold>five to four</color> ever since.
>>> picture none
>>> face hero mayor
>>> emote mayor exclaim 20
Mayor: You there! The clock-winder's apprentice. Don't tell me, I have it written down...
>>> ask name 8
Mayor: {name}, of course. Your master is asleep until four, so this is now your fault. Go up the hill and start that clock.
* [At once, Your Worship.]
    Mayor: There is no other time available.
* [Couldn't we just have tea?]
    >>> emote mayor sweat 24
    Mayor: I shall put that down to hunger.
-
>>> walk maud hero
>>> face hero maud
Maud: That child is going nowhere on an empty stomach. I've been about to pour for nine days, and my arm aches.
Maud: I'm coming too. I have scones, a hot kettle, and some things to say to whoever did this.
Maud: Amber Lane is east. We've seventy pence, so we'll look in at Mr Tare's first, under the green roof.
>>> hide maud
>>> join maud
>>> walk hero 17 18
>>> sound item
<color=gold>Aunt Maud</color> joins you.
~ goal = "Follow Amber Lane east to the Great Clock"
-> END

=== mayor ===
{&
- Mayor: I have declared an emergency. It comes into force at four.
- Mayor: Nine days of Tuesday! And it isn't even a good one.
}
-> END

=== constable ===
{&
- Constable: The lane's gone wild for want of its tea. What you can see, you can walk round. In the long hay, you can't see.
- Constable: If a fight is dull, hold <key=action>, and everyone does the same again. That's how I made sergeant. And unmade it.
}
-> END

=== girl ===
{skips:
    Girl: It's about the bells in the Clock. There's a second line, but I always trip.
    -> END
}
- (skips)
>>> emote girl note
Girl: <wave>Meg speaks first, and Meg speaks last...</wave> Four thousand and six, four thousand and seven...
-> END

=== boy ===
{&
- Boy: There's one tree in Amber Lane that thinks it's spring. I went behind it once, and there was more behind than I expected.
- Boy: I'm to be home by four. This is the best week of my life.
}
-> END

=== tea_table ===
Forty cups, forty saucers and a seed cake. Everyone is being very brave about the seed cake.
-> END

=== street_clock ===
{&Five to four.|Still five to four.|It is no use staring.}
-> END

=== shut_door ===
A card on the door says BACK IN FIVE MINUTES.
-> END

=== east_sign ===
EAST to Amber Lane and the Great Clock. Allow five minutes.
-> END

=== landlady ===
Landlady: Beds are threepence a night. As there's no night, I can't see how to charge you.
+ [Have a nap]
    -> take_a_rest ->
    Landlady: Up already? You've only just gone.
+ [Not now] # cancel
- -> END

=== master ===
Your master is having forty winks. He has been on the thirty-ninth for some time.
-> END

=== cat ===
The cat sees nothing wrong with any of this.
-> END

=== grocer ===
Mr Tare: {grocer == 1: I'd like to shut, but I shut at four. Steel for hitting, flint for sparks, and you can't afford both.|Still open. Always open.}
+ [Buy]
    >>> shop pence bun cordial salts cracker steel_key flint_key tweeds cardigan
+ [Sell]
    >>> sell pence
+ [Leave] # cancel
-
{steel_key or flint_key or tweeds or cardigan: Mr Tare: It does no good in the bag, mind. Press <key=bag> and choose Equipment.}
-> END
