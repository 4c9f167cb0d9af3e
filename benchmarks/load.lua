-- Sends the requests in a file, in turn: method, path, token, player and body, with tabs between.
local requests, sent, made = {}, 0, 0
local SETTLE_SECONDS = 0.1

function init(args)
  math.randomseed(tonumber(args[2]))
  for line in io.lines(args[1]) do
    local method, path, token, player, body = line:match("(.-)\t(.-)\t(.-)\t(.-)\t(.*)")
    local headers = { ["Content-Type"] = "application/json", ["Idempotency-Key"] = "@" }
    if token ~= "" then headers["Authorization"] = "Bearer " .. token end
    if player ~= "" then headers["Parlour-Player"] = player end
    requests[#requests + 1] = { wrk.format(method, path, headers, body):match("(.-)@(.*)") }
  end
  sent = math.random(#requests)
end

function request()
  -- Let the server accept every connection before the load starts, or the last to be accepted
  -- would make up most of the p99. wrk makes the first request only to check it.
  made = made + 1
  if made == 2 then os.execute("sleep " .. SETTLE_SECONDS) end
  sent = sent + 1
  local parts, word = requests[sent % #requests + 1], 2 ^ 31 - 1
  -- As long and as scattered as a UUID.
  local key = string.format("%09x%09x%09x%09x",
    math.random(word), math.random(word), math.random(word), math.random(word))
  return parts[1] .. key .. parts[2]
end

function done(summary, latency)
  local errors = summary.errors
  print(string.format("%f %f %f %d",
    summary.requests / (summary.duration / 1e6 - SETTLE_SECONDS),
    latency:percentile(50) / 1000,
    latency:percentile(99) / 1000,
    errors.connect + errors.read + errors.write + errors.status + errors.timeout))
end
