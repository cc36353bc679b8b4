<!-- Which way a date is for, and times of day. -->
<domain>
  <settings><hide>outbound, homebound</hide></settings>
  <initialstate>
    <variable id="outbound">
      <value>[
        leave, leaves, leaving, depart, departs, departing, departure, start, starting, begin, fly out, flying out,
        take off, taking off, head out, heading out, outbound, onward
      ]</value>
    </variable>
    <variable id="homebound">
      <value>[
        return, returns, returning, back, home, until, till, return flight leaves, return flight leaving,
        return flight to leave, returning flight leaves, return flight departs, return flight will leave,
        return flight will depart, return flight departing, return flight taking off,
        return leaves, return departs, return departure
      ]</value>
    </variable>
  </initialstate>

  <model id="dates" trigger="user^t,system^t">
    <!-- The nearest of these words before a date says which way it is for. -->
    <rule id="cued-date">
      <case>
        <condition>
          <if var="words" relation="contains" value="date({V})"/>
          <if var="words" relation="!contains" value="(then|on|onward) to place(*) (on)? date({V})"/>
          <let var="Cue" value="cueOf({words},date({V}),{outbound},{homebound})"/>
          <collect var="Home" value="return_date"><if var="Cue" relation="in" value="{homebound}"/></collect>
        </condition>
        <effect><set var="parse" value="answer(firstOf({Home},departure_date),{V})" exclusive="false"/></effect>
      </case>
    </rule>

    <rule id="onward-date">
      <case>
        <condition>
          <if var="words" relation="contains" value="(then|on|onward) to place({City}) (on)? date({V})"/>
        </condition>
        <effect><set var="parse" value="answer(next_date,{V})" exclusive="false"/></effect>
      </case>
    </rule>

    <rule id="two-dates">
      <case>
        <condition>
          <if var="words" relation="contains" value="date({V}) (to|and|through|thru|until|till)? date({W})"/>
        </condition>
        <effect>
          <set var="parse" value="[answer(departure_date,{V}), answer(return_date,{W})]" exclusive="false"/>
        </effect>
      </case>
    </rule>

    <rule id="date-first">
      <case>
        <condition>
          <if var="words" relation="contains" value="date({V}) (is|for|as|will be) (my|the|our) return"/>
        </condition>
        <effect><set var="parse" value="answer(return_date,{V})" exclusive="false"/></effect>
      </case>
    </rule>

    <!-- "That is all for today" names no day of travel. -->
    <rule id="idle-today">
      <case>
        <condition>
          <if var="words" relation="contains" value="(all|help|assistance|helping me|not|else|else you need|need|
              thanks|you|with|thats it) (for)? (me)? date({V})"/>
          <let var="Said" value="{u_{speaker}}"/>
          <if var="Said" relation="contains" value="(today|now)"/>
          <if var="words" relation="!contains" value="(leave|leaving|travel|fly) * date({V})"/>
        </condition>
        <effect><set var="parse" value="ignore({V})" exclusive="false"/></effect>
      </case>
    </rule>

    <rule id="time-home">
      <case>
        <condition>
          <if var="words" relation="contains" value="time({V})"/>
          <let var="Cue" value="cueOf({words},time({V}),{outbound},{homebound})"/>
          <if var="Cue" relation="in" value="{homebound}"/>
        </condition>
        <effect><set var="parse" value="ignore({V})" exclusive="false"/></effect>
      </case>
    </rule>

    <rule id="morning">
      <case>
        <condition>
          <if var="words" relation="contains" value="(morning|before lunch|early (please|in the day))"/>
          <if var="words" relation="!contains" value="(time(*)|good morning)"/>
        </condition>
        <effect><set var="parse" value="[answer(departTime,12:00), bound(before,12:00)]" exclusive="false"/></effect>
      </case>
    </rule>

    <rule id="afternoon">
      <case>
        <condition>
          <if var="words" relation="contains" value="(afternoon|after lunch)"/>
          <if var="words" relation="!contains" value="(time(*)|good afternoon)"/>
        </condition>
        <effect><set var="parse" value="[answer(departTime,12:00), bound(after,12:00)]" exclusive="false"/></effect>
      </case>
    </rule>

    <rule id="early-or-late">
      <case>
        <condition><if var="words" value="not (too|very)? early (please)?"/></condition>
        <effect><set var="parse" value="[answer(departTime,09:00), bound(after,09:00)]" exclusive="false"/></effect>
      </case>
      <case>
        <condition><if var="words" value="((as)? early (as possible)?|cabin(First) thing) (please)?"/></condition>
        <effect><set var="parse" value="[answer(departTime,09:00), bound(before,09:00)]" exclusive="false"/></effect>
      </case>
    </rule>

    <rule id="evening">
      <case>
        <condition>
          <if var="words" relation="contains" value="(evening|at night|late in the day)"/>
          <if var="words" relation="!contains" value="(time(*)|good evening)"/>
        </condition>
        <effect><set var="parse" value="[answer(departTime,17:00), bound(after,17:00)]" exclusive="false"/></effect>
      </case>
    </rule>
  </model>
</domain>
