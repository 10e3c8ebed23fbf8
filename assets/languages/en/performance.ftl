### The performance overlay, which has little room, and the news of frame logs.

overlay-fps = fps
overlay-milliseconds = ms
overlay-max = max
overlay-capturing = Capturing
overlay-how-to-capture = F4 captures
overlay-gpu = GPU
overlay-input-lag = Input lag
overlay-ticks = Ticks
overlay-instances = Instances
overlay-draw-calls = Draw calls
overlay-voices = Voices
overlay-underruns = Underruns
overlay-stutters = Stutters
# How far the game time that is shown strays from real time.
overlay-pacing = Pacing
overlay-processor = CPU time

overlay-pass-background = Background
overlay-pass-crowds = Crowds
overlay-pass-scene = Scene
overlay-pass-field = Field
overlay-pass-glow = Glow
overlay-pass-post = Post

overlay-phase-wait = Wait
overlay-phase-input = Input
overlay-phase-simulation = Simulation
overlay-phase-draw-list = Draw list
overlay-phase-overlay = Overlay
overlay-phase-upload = Upload
overlay-phase-submit = Submit
overlay-phase-present = Present

capture-started = Capturing frames. F4 stops.
capture-saved =
    { $frames ->
        [one] Saved 1 frame in { $path }, and a trace beside it.
       *[other] Saved { $frames } frames in { $path }, and a trace beside it.
    }
stall-never-came = The frame or phase that --stall names never came.
