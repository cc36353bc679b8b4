<!-- An invented timetable. The same flights leave every day on every route, and the fares are for one seat. -->
<domain>
  <settings><hide>timetable, fitting, ranking</hide></settings>
  <initialstate>
    <!-- NAME(airline, departure, fare in dollars, stops) -->
    <variable id="timetable">
      <value>[
        F1(Delta Airlines,09:15,220,no), F2(Delta Airlines,13:30,265,no), F3(Delta Airlines,18:40,185,1),
        F4(United Airlines,07:05,240,no), F5(United Airlines,12:20,205,1), F6(United Airlines,17:35,255,no),
        F7(American Airlines,08:10,235,1), F8(American Airlines,14:45,280,no), F9(American Airlines,20:15,175,1),
        F10(Southwest Airlines,06:30,160,2), F11(Southwest Airlines,11:50,195,1), F12(Southwest Airlines,19:25,170,1),
        F13(Alaska Airlines,08:45,250,no), F14(Alaska Airlines,15:10,230,1), F15(Alaska Airlines,21:30,190,no)
      ]</value>
    </variable>
  </initialstate>

  <!-- The timetable is searched while the trip is read back. -->
  <model id="wishes" trigger="a_m">
    <rule id="wishes">
      <case>
        <condition><if var="a_m" value="Ask(correct(*))"/></condition>
        <effect>
          <set var="wishes^t" value="wish(firstOf(fieldOf({belief},airline),any),firstOf(fieldOf({belief},departTime),any))"/>
        </effect>
      </case>
    </rule>
  </model>

  <model id="search" trigger="wishes^t">
    <!-- What fits comes first, then the wanted airline, then the nearest hour, then the lowest fare. -->
    <rule id="search">
      <case>
        <condition>
          <if var="wishes^t" value="wish({Wanted},{Time})"/>
          <collect var="Fitting" value="{F}">
            <if var="timetable" relation="contains" value="{F}({Airline},{Leaves},*,*)"/>
            <if var="Wanted" value="(any|{Airline})"/>
            <not><if var="Time" value="before {Latest}"/><if var="Leaves" relation="&gt;" value="{Latest}"/></not>
            <not><if var="Time" value="after {Earliest}"/><if var="Leaves" relation="&lt;" value="{Earliest}"/></not>
          </collect>
          <collect var="Ranking" value="{G}({Points})">
            <if var="timetable" relation="contains" value="{G}({Carrier},{Hour}:*,{Fare},*)"/>
            <collect var="Fits" value="2000"><if var="Fitting" relation="contains" value="{G}"/></collect>
            <collect var="Flies" value="2000"><if var="Carrier" value="{Wanted}"/></collect>
            <collect var="Gap" value="abs({Hour}-{Near})">
              <if var="Time" value="{Near}:*"/>
              <if var="Near" relation="&lt;" value="24"/>
            </collect>
            <let var="ForFit" value="firstOf({Fits},0)"/>
            <let var="ForAirline" value="firstOf({Flies},0)"/>
            <let var="Hours" value="firstOf({Gap},0)"/>
            <let var="Points" value="{ForFit}+{ForAirline}-30*{Hours}-{Fare}/100"/>
          </collect>
        </condition>
        <effect><set var="fitting" value="{Fitting}"/><set var="ranking" value="{Ranking}"/></effect>
      </case>
    </rule>
  </model>
</domain>
