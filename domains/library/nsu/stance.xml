<!-- The words for yes and no, for how likely something is, for "any" and "none", and for good and bad news. -->
<domain>
  <settings><hide>assents, degrees, praise, complaints, exclaiming</hide></settings>
  <initialstate>
    <variable id="degrees">
      <value>[most, very much, very, quite, pretty, highly, rather, fairly, really, more than, yes, yeah]</value>
    </variable>
    <variable id="assents">
      <value>[
        ok, okay, okey, dokey, right you are, righto, right, alright, all right, fine by me, fine by us, fine, uhhuh,
        mmhm, mmhmm, mhm, mhmm, i see, got it, got that, gotcha, understood, duly noted, noted, fair enough, spot on,
        by all means, sure, yes, yeah, k, makes sense, very well, will do, no problem, no worries, i hear you, go on
      ]</value>
    </variable>
    <variable id="praise">
      <value>[
        ace, affordable, amazing, awesome, bargain, beautiful, bliss, bravo, brill, brilliant, champion, charming,
        chuffed, convenient, cool, cracking, dandy, decent, delighted, delightful, dream, epic, excellent, exciting,
        fab, fabulous, fantastic, fortunate, generous, glad, glorious, good, gorgeous, grand, great, handy, happy days,
        heavenly, hooray, hurrah, hurray, ideal, impressive, incredible, love it, lovely, lucky, magic, magnificent,
        marvellous, marvelous, neat, nice, outstanding, peachy, perfect, phenomenal, phew, pleasant, pleased, rad,
        reasonable, relief, result, sensational, smashing, spectacular, spiffing, splendid, steal, stellar, stupendous,
        sublime, super, superb, sweet, swell, terrific, thank god, thank goodness, thank heavens, thrilled, treat,
        tremendous, wicked, wonderful, woohoo, wow, yay
      ]</value>
    </variable>
    <variable id="complaints">
      <value>[
        absurd, abysmal, alas, annoying, appalling, argh, atrocious, awful, awkward, bad, bad luck, bit much, blast,
        blimey, bother, brutal, bugger, bummer, complain, costly, crap, crazy, crikey, dammit, damn, dang, darn, dear,
        dire, disappointed, disappointing, disaster, disgraceful, dismal, drag, drat, dreadful, excessive, exorbitant,
        expensive, extortionate, frustrating, geez, ghastly, grief, grim, gutted, hard luck, harsh, hassle, horrendous,
        horrible, horrid, inconvenient, infuriating, insane, irritating, jeez, letdown, lousy, ludicrous, nasty,
        nightmare, nuisance, oh no, oof, ouch, outrageous, overpriced, pain, pathetic, pity, pricey, rats, ridiculous,
        rip off, ripoff, robbery, rotten, rubbish, sad, scandalous, shabby, shame, sheesh, shocking, shoot, shucks,
        steep, stinks, sucks, terrible, too early, too high, too late, too long, too much, tough luck, tragic, ugh,
        unacceptable, unfair, unfortunate, unlucky, unreasonable, yikes
      ]</value>
    </variable>
    <!-- What stands round the word that carries an attitude, as in "Oh, that is such a shame". -->
    <variable id="exclaiming">
      <value>[
        that, thats, it, its, is, sounds, looks, seems, all, what, how, such, a, an, bit, so, way, too, just, absolutely, totally,
        ever, jolly, real, even, not, no, cant, far from, hardly, at all, news, stuff, to me, for me, for that, much, far
      ]</value>
    </variable>
  </initialstate>

  <model id="stance" trigger="user^t">
    <rule id="stance">
      <case>
        <condition>
          <let var="Core" value="trimWords({words},{markers},{degrees})"/>
          <if var="Core" value="(no)? (i|id)? ((probably|likely|presumably|maybe|perhaps|possibly|hopefully|guess|think|
              suppose|expect|imagine|reckon|say) not|(very much|really|rather)? doubt (it|that)|unlikely|
              not (very)? likely|doubtful|rarely|seldom|(dont|do not|shouldnt|wouldnt) (think|suppose|expect|believe|
              reckon) so) *"/>
        </condition>
        <effect><set var="parse" value="modal(unlikely)" exclusive="false"/></effect>
      </case>
      <case>
        <condition>
          <let var="Core" value="trimWords({words},{markers},{degrees})"/>
          <if var="Core" value="(no)? ((definitely|certainly|absolutely|of course|surely|obviously) not|never) *"/>
          <if var="Core" relation="!=" value="never mind *"/>
        </condition>
        <effect><set var="parse" value="[modal(never), polar(no)]" exclusive="false"/></effect>
      </case>
      <case>
        <condition>
          <let var="Core" value="trimWords({words},{markers},{degrees})"/>
          <or>
            <if var="Core" value="(probably|likely|presumably|usually|hopefully|almost (certainly|definitely|surely)|in
                all (likelihood|probability)|(i|id|i would|i should)? (think|guess|suppose|expect|believe|imagine|
                reckon|hope|assume|say) so) *"/>
            <if var="Core" value="(i (think|guess|suppose|reckon)|(chances|odds) are)"/>
          </or>
        </condition>
        <effect><set var="parse" value="modal(probably)" exclusive="false"/></effect>
      </case>
      <case>
        <condition>
          <let var="Core" value="trimWords({words},{markers},{degrees})"/>
          <if var="Core" value="(maybe|perhaps|possibly|sometimes|conceivably|potentially|(it)? (could|might) be|(i|
              we) (might|may)|(im|i am)? not (sure|certain)|(i)? (dont know|dunno)|no idea|who knows|(it)? depends|
              (sort|kind) of|hard to say) (yet|so|i (suppose|guess))?"/>
        </condition>
        <effect><set var="parse" value="modal(possibly)" exclusive="false"/></effect>
      </case>
      <case>
        <condition>
          <let var="Core" value="trimWords({words},{markers},{degrees})"/>
          <if var="Core" value="(definitely|certainly|absolutely|surely|undoubtedly|obviously|clearly|naturally|always|
              for (sure|certain)|(no|without|without a) (doubt|question)) ((i|we|it|that|thats|so|yes|right) *|
              *(*) *)?"/>
        </condition>
        <effect><set var="parse" value="[modal(certainly), polar(yes)]" exclusive="false"/></effect>
      </case>
      <case>
        <condition>
          <let var="Core" value="trimWords({words},{markers},{degrees})"/>
          <if var="Core" value="(no)? (i|we|im|it|its)? (really)? (any|either|whichever|whatever|whoever|anything|
              anywhere|anytime|anyone|anybody|whenever|wherever|(no|dont have a) (particular|real|strong)? preference|
              dont (really|much)? (care|mind)|doesnt (really)? matter|makes no (difference|odds)|not (too|really)?
              (fussed|bothered|fussy|picky)|easy|flexible|up to you|you (choose|pick|decide)) (one|time|day|way|
              of them)? ((is|will be|would be) (fine|good)|will do|works|suits|you (like|have)|to me)?"/>
        </condition>
        <effect><set var="parse" value="quantifier(any)" exclusive="false"/></effect>
      </case>
      <case>
        <condition>
          <if var="words" value="(oh|well|no)? (none|neither|nobody|no one|nothing|nowhere) (of (them|those)|at all|
              really|in particular|thanks|thank you|(its|thats) (all)? (fine|right|correct))?"/>
        </condition>
        <effect><set var="parse" value="quantifier(no)" exclusive="false"/></effect>
      </case>
      <case>
        <condition>
          <let var="Core" value="trimWords({words},{markers})"/>
          <or>
            <if var="Core" value="(yeah|hell|god|sadly|unfortunately)? (no|nope|nah|naw|negative|wrong|incorrect|uhuh|
                not (really|quite|yet|now|right now|at all|this time|today|particularly|especially|as such|that i|
                in the (least|slightest))|(thats|that is|its|it is) (wrong|incorrect|not right|not correct|not it)|(im|
                i am)? afraid not|(id|i would)? rather not|(i)? cant say (i|we)) *"/>
            <if var="Core" value="(n|(sadly|unfortunately)? not|(heavens|goodness|lord) no|far from it|(i|we|it|im|its|
                were) (dont|do not|wont|will not|isnt|is not|am not|are not|arent|havent|not) (no)?)"/>
          </or>
          <if var="Core" relation="!=" value="no (problem|worries|good|later than|earlier than) *"/>
        </condition>
        <effect><set var="parse" value="polar(no)" exclusive="false"/></effect>
      </case>
      <case>
        <condition>
          <or>
            <if var="words" value="(oh|well|ok|okay)? (yes|yeah|yeh|yep|yup|yea|yah|ya|aye|sure|correct|exactly|
                precisely|indeed|affirmative|of course|please do|go ahead|go for it|you bet|you got it|too right|(thats|
                that is) (right|correct|it|fine|the one)|that (works|will do)|thatll do|(that|it|all)? (looks|sounds|
                seems|all) (about)? (right|correct|fine|ok|okay)) *"/>
            <if var="words" value="* (yes|yeah|yep|(thats|that is) (right|correct)) (please)?"/>
            <if var="words" value="(y|please|confirm|confirmed|do it|totally|might as well|very much so|(im)? afraid so|
                (i|we|it) (sure|certainly|really)? (do|will|is|am|are|have|would) (indeed|actually|thanks|please)?)"/>
            <if var="words" value="*) (ok|okay|right|correct|mmhm|uhhuh|i see|it is)"/>
          </or>
        </condition>
        <effect><set var="parse" value="polar(yes)" exclusive="false"/></effect>
      </case>
    </rule>

    <!-- "Okay, how much is it?" agrees to nothing, so the milder words count only by themselves. -->
    <rule id="assent">
      <case>
        <condition>
          <not><let var="Rest" value="trimWords({words},{assents},{markers})"/></not>
          <if var="Assent" relation="in" value="{assents}"/>
          <if var="words" relation="contains" value="{Assent}"/>
        </condition>
        <effect><set var="parse" value="polar(yes)" exclusive="false"/></effect>
      </case>
    </rule>

    <!-- An evaluating word is an attitude if little else is said, and by itself a good one also agrees. -->
    <rule id="attitude">
      <case>
        <condition>
          <let var="Length" value="sizeOf({words})"/>
          <if var="Length" relation="&lt;" value="8"/>
          <if var="words" relation="!contains" value="((place|date|time)(*)|good (morning|afternoon|evening|night|
              bye))"/>
          <if var="words" relation="!=" value="is *"/>
          <!-- Slang is marked as a name. -->
          <collect var="Slang" value="{Name}"><if var="words" relation="contains" value="name({Name})"/></collect>
          <let var="Word" value="cueOf(joined({words},{Slang},end()),end(),{praise},{complaints})"/>
          <if var="u_u" relation="!contains" value="?"/>
          <collect var="Negated" value="not">
            <if var="words" relation="contains" value="(not|hardly|isnt|cant|far from|no good)"/>
          </collect>
          <collect var="Good" value="positive">
            <or>
              <and><if var="Word" relation="in" value="{praise}"/><if var="Negated" value="[]"/></and>
              <and><if var="Word" relation="in" value="{complaints}"/><if var="Negated" relation="!=" value="[]"/></and>
            </or>
          </collect>
          <let var="Attitude" value="firstOf({Good},negative)"/>
          <collect var="Rest" value="sizeOf(trimWords({words},[{Word}, name({Word})],{markers},{degrees},{exclaiming}))"/>
          <let var="Left" value="firstOf({Rest},0)"/>
          <collect var="Plain" value="[attitude({Attitude}), ignore({Word})]">
            <if var="Left" relation="&lt;" value="2"/>
          </collect>
          <collect var="Agreeing" value="polar(yes)">
            <if var="Left" value="0"/>
            <if var="Attitude" value="positive"/>
            <!-- "Not too early" is a wish, and "not bad" a verdict. -->
            <or><if var="words" relation="!contains" value="(no|not|hardly|isnt|cant)"/><if var="Word" value="bad"/></or>
          </collect>
        </condition>
        <effect><set var="parse" value="[hint(attitude,{Attitude}), {Plain}, {Agreeing}]" exclusive="false"/></effect>
      </case>
    </rule>

    <!-- In "yes plese" the unknown word is no new value, unless one value is all that was asked about. -->
    <rule id="stray-word">
      <case>
        <condition>
          <if var="words" value="(yes|yeah|yep|ok|okay) name({Word})"/>
          <if var="a_m" value="{Move}({P}({Args}))"/>
          <if var="signature" relation="!contains" value="({P}(*)|*(*,{P},*))"/>
        </condition>
        <effect><set var="parse" value="ignore({Word})" exclusive="false"/></effect>
      </case>
    </rule>
  </model>
</domain>
