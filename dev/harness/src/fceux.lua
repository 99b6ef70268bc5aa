-- Holds the buttons of one byte of INPUT in each frame, and appends a range of RAM to OUTPUT.

local BUTTONS = { "A", "B", "select", "start", "up", "down", "left", "right" }

local function play()
  local input = assert(io.open(os.getenv("INPUT"), "rb")):read("*a")
  local output = assert(io.open(os.getenv("OUTPUT"), "wb"))
  local first, length = tonumber(os.getenv("FIRST_ADDRESS")), tonumber(os.getenv("LENGTH"))
  emu.speedmode("maximum")
  for frame = 1, #input do
    local held = {}
    for bit, name in ipairs(BUTTONS) do
      held[name] = math.floor(input:byte(frame) / 2 ^ (bit - 1)) % 2 == 1
    end
    joypad.set(1, held)
    emu.frameadvance()
    output:write(memory.readbyterange(first, length))
  end
  output:close()
end

play()
os.exit(0)
